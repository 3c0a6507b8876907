% Every later release opens the files that an earlier one wrote. Never make these samples again.
% The rule files beside them are those under which they were written. People keep links and dates
% too, so those are here.
:- use_module(library(plunit)).
:- use_module(library(filesex)).
:- use_module('../support/json').
:- use_module('../support/programs').

% opens(Folder, Command, Fields): in a copy of that folder of samples, the result has these fields.
opens(mastermind, "mastermind verify strategy-1.json", _{valid:true, total:73, worst:4}).
opens(mastermind, "mastermind hint --strategy-file strategy-1.json 112=0", _{guess:"333"}).
opens(mastermind, "mastermind verify strategy-2.json", _{valid:true}).
opens(mastermind, "mastermind verify exact-only-strategy.json --rules rules/exact_only.pl",
      _{valid:true, total:25}).
opens(mastermind, "mastermind solve --variant classic --strategy optimal \c
                   --checkpoint version-1.checkpoint", _{total:5625, proven:true}).
opens(mastermind, "mastermind solve --pegs 3 --symbols 4 --strategy optimal \c
                   --checkpoint exact-only.checkpoint --rules rules/exact_only.pl",
      _{total:280, proven:true}).
opens(period5, "period5 replay game-v1.txt --depth 1",
      _{position:"so.o./..o../.s..c/..s.o/...s. o c3"}).
opens(period5, "period5 replay game-v1-no-lock.txt --depth 1 --rules rules/no_lock.pl",
      _{position:"so.o./..o../.sc../..s.o/...s. s -"}).
opens(period5, Command, _{winner:"circle"}) :-
    member(Game-Rules, [bands-bands, diagonal-diagonal, 'heavy-cube'-heavy_cube, rows-rows]),
    format(string(Command), "period5 replay game-v1-~w.txt --depth 1 --rules rules/~w.pl",
           [Game, Rules]).

% These give a file other rules than its own.
mismatch(mastermind, "mastermind verify exact-only-strategy.json").
mismatch(mastermind, "mastermind solve --pegs 3 --symbols 4 --strategy optimal \c
                      --checkpoint exact-only.checkpoint").
mismatch(period5, "period5 replay game-v1-no-lock.txt --depth 1").
mismatch(period5, "period5 replay game-v1-rows.txt --depth 1 --rules rules/diagonal.pl").

% A solution is too large to keep as a sample. One that is made now must instead have the name and
% the bytes that it had in version 1, for then the old file is the new one.
solution("", 'period4-30a42899ac7ad4b8.solution', '6202325f38f462507e8407076345b8e40de6de24').
solution("--rules rules/no_lock.pl", 'period4-09c99e4c923f5d38.solution',
         fe3435df58cdb238fa35a9956c1610dd799d99ef).

% A Mastermind page's address holds a seed in place of the secret, and a puzzle's a seed or a date.
secret("mastermind_play(digits, [], [seed(5), give_up(true)], Game)", "9612").
secret("mastermind_play(classic, [], [seed(5), give_up(true)], Game)", "6161").
secret("mastermind_puzzle(digits, [seed(5)], Game)", "1397").
secret("mastermind_puzzle(digits, [date('2027-03-14')], Game)", "8516").

% The copy is the cache too.
in_samples(Name, Folder, Goal) :-
    project_file('tests/samples', Samples),
    directory_file_path(Samples, Name, Source),
    with_scratch_folder(Folder, ( copy_directory(Source, Folder), Goal )).

run(Folder, Command, Run) :-
    command_words(Command, Words),
    parlour(['--json'|Words], [cwd(Folder), env(['XDG_CACHE_HOME'=Folder])], Run).

:- begin_tests(stored_files).

test(a_sample_opens, forall(opens(Name, Command, Fields))) :-
    in_samples(Name, Folder, run(Folder, Command, Run)),
    assertion(Run = _{status:0, out:_, err:_}),
    atom_json_dict(Run.out, Result, []),
    assertion(Fields :< Result).

test(but_only_under_its_own_rules, forall(mismatch(Name, Command))) :-
    in_samples(Name, Folder, run(Folder, Command, Run)),
    assertion(Run = _{status:2, out:"", err:_}),
    assertion(contains(Run.err, "rule")).

test(a_solution_is_that_of_version_1, [forall(solution(Rules, Name, Sha1)), Found == Sha1]) :-
    string_concat("period5 solve --size 4 ", Rules, Command),
    in_samples(period5, Folder,
               ( run(Folder, Command, _),
                 atomic_list_concat([Folder, parlour, Name], /, File),
                 read_file_to_string(File, Bytes, [encoding(octet)])
               )),
    sha_hash(Bytes, Hash, [encoding(octet)]),
    hash_atom(Hash, Found).

test(a_record_of_a_game_file_opens, Moves == ["ann"-"take(2)", "bob"-"take(2)"]) :-
    in_samples(game, Folder,
               ( run(Folder, "game new sticks.pl", _),
                 run(Folder, "game replay sticks.pl record-1.txt", Run)
               )),
    atom_json_dict(Run.out, Replay, []),
    findall(Player-Move, ( member(Ply, Replay.moves), _{player:Player, move:Move} :< Ply ), Moves).

test(a_record_keeps_who_rolls_the_dice, Saved == Stored) :-
    in_samples(game, Folder,
               ( parlour([game, play, pig, '--resume', 'record-3.txt'],
                         [cwd(Folder), input(["save again.txt", "quit"])], Run),
                 get_dict(out, Run, Out),
                 assertion(sub_string(Out, _, _, _, "first to reach 8")),
                 findall(Text,
                         ( member(Name, ['record-3.txt', 'again.txt']),
                           directory_file_path(Folder, Name, File),
                           read_file_to_string(File, Text, [])
                         ),
                         [Stored, Saved])
               )).

test(a_link_keeps_its_game, [forall(secret(Goal, Secret)), Said == Secret]) :-
    string_concat(Goal, ", get_dict(secret, Game, Secret), write(Secret), halt.", Query),
    parlour([prolog], [input([Query])], Run),
    split_string(Run.out, "", "\n", [Said]).

:- end_tests(stored_files).
