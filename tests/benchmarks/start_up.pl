:- use_module(measure).

command(['--version'], at_most(2)).
command([mastermind, score, 3591, 3456], at_most(2)).
command([period5, moves], at_most(2)).
command([tempo, '--help'], at_most(2)).
command(['--help'], at_most(2)).

benchmark :-
    section("Start-up, against swipl -g halt"),
    current_prolog_flag(executable, Swipl),
    binary(Binary),
    forall(command(Arguments, Target),
           ( in_turn([run_silently(Binary, Arguments), run_silently(Swipl, ['-g', halt])], 51,
                     [Seconds, Bare]),
             atomic_list_concat([parlour|Arguments], ' ', Label),
             ratio(Label, Seconds, Bare, Target)
           )).
