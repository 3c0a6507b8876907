:- module(parlour_prompt,
          [ dialogue/1,                 % :Goal
            ask/4,                      % +Prompt, :Parse, :Options, -Reply
            choose/3,                   % +Prompt, +Choices, -Key
            confirm/1,                  % +Question
            explaining/1,               % :Goal
            at_terminal/0,
            input_line/1                % -Line
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/text', [fold_case/2, listed/3, quoted/2, text_integer/2, trimmed/2]).

/** <module> Asking a person something

Input is taken an entry at a time. An entry is a line, or what a full stop ends: `2. 1. 1. 1.` is
four entries, as it is to read/1. What is typed stays a string: nothing here reads it as a term.
*/

:- thread_local waiting/1.              % entries of the last line that nobody has asked for yet
:- meta_predicate
    dialogue(0),
    explaining(0),
    ask(+, 2, :, -).

:- thread_local in_dialogue/0.

%!  dialogue(:Goal) is semidet.
%
%   Calls Goal once. `quit` ends the innermost dialogue, and the end of input all of them; either
%   counts as success. Keep what must outlast them in a cleanup handler.

dialogue(Goal) :-
    (   in_dialogue
    ->  until_quit(Goal)
    ;   setup_call_cleanup(( assertz(in_dialogue), start_entries ),
                           catch(until_quit(Goal), parlour_end_of_input, true),
                           retractall(in_dialogue))
    ).

until_quit(Goal) :-
    catch(once(Goal), parlour_quit, true).

%!  at_terminal is semidet.
%
%   A person is there to answer and to read the question.

at_terminal :-
    stream_property(user_input, tty(true)),
    current_output(Out),
    stream_property(Out, tty(true)).

%!  ask(+Prompt:text, :Parse, :Options:list, -Reply) is det.
%
%   Asks, inside dialogue/1, until call(Parse, Entry, Value) succeeds, and gives `value(Value)`.
%   Entry is a trimmed string without its final full stop. Parse explains a wrong entry by throwing
%   bad input. Prompt ends with its own space, as in `"Your guess: "`. Options:
%
%     - help(+Text) is what `help` prints;
%     - words(+Words) are further replies that make sense here: an atom such as `undo` or `hint` is
%       given back as it is, and `save(_)` with the rest of the entry as a string;
%     - default(+Value) is what an empty line means, which otherwise is skipped.

ask(Prompt, Parse, _:Options, Reply) :-
    repeat,
    ( memberchk(default(_), Options) -> Blank = keep ; Blank = skip ),
    (   next_entry(Prompt, Blank, Entry)
    ->  true
    ;   throw(parlour_end_of_input)
    ),
    explaining(reply(Entry, Parse, Options, Found)),
    !,
    Reply = Found.

%!  explaining(:Goal) is semidet.
%
%   Calls Goal once. If it throws bad input, this prints why, drops what else was typed on the line
%   and fails, so that the dialogue can go on.

explaining(Goal) :-
    catch(once(Goal), error(bad_input(Message), _),
          ( retractall(waiting(_)), format("~w~n", [Message]), fail )).

reply("", _, Options, value(Value)) :-
    !,
    memberchk(default(Value), Options).
reply(Entry, Parse, Options, Reply) :-
    ( memberchk(words(Words), Options) -> true ; Words = [] ),
    first_word(Entry, Word, Rest),
    (   Rest == "", memberchk(Word, [quit, exit, end_of_file])
    ->  throw(parlour_quit)
    ;   Rest == "", memberchk(Word, [help, ?])
    ->  help(Options, Words),
        fail
    ;   Rest == "", memberchk(Word, Words)
    ->  Reply = Word
    ;   functor(Reply, Word, 1), \+ \+ memberchk(Reply, Words)
    ->  arg(1, Reply, Rest)
    ;   Rest == "", not_here(Word, Message)
    ->  bad_input("~w", [Message])
    ;   call(Parse, Entry, Value)
    ->  Reply = value(Value)
    ;   quoted(Entry, Quoted),
        bad_input("~w is not an answer to this. Type help to see what is.", [Quoted])
    ).

not_here(undo, "There is nothing to undo here.").
not_here(hint, "There is no hint here.").

first_word(Entry, Word, Rest) :-
    split_string(Entry, " ", "", [First|_]),
    string_concat(First, Spaced, Entry),
    trimmed(Spaced, Rest),
    fold_case(First, Lower),
    atom_string(Word, Lower).

help(Options, Words) :-
    forall(memberchk(help(Text), Options), format("~w~n", [Text])),
    findall(Name, ( ( member(Word, Words) ; Word = quit ), functor(Word, Name, _) ), Names),
    listed(Names, or, Listed),
    format("You can also type ~w.~n", [Listed]).

%!  choose(+Prompt:text, +Choices:list(pair(atom, text)), -Key:atom) is det.
%
%   Prints a numbered menu of `Key-Label` and takes a number, a key, a label, or the start of one.

choose(Prompt, Choices, Key) :-
    forall(nth1(Number, Choices, _-Label), format("  ~d. ~w~n", [Number, Label])),
    length(Choices, Count),
    format(string(Help), "Type a number from 1 to ~d.", [Count]),
    ask(Prompt, choice(Choices), [help(Help)], value(Key)).

choice(Choices, Entry, Key) :-
    length(Choices, Count),
    (   (   text_integer(Entry, Number)
        ->  between(1, Count, Number), nth1(Number, Choices, Key-_)
        ;   squeezed(Entry, Typed),
            (   member(Key-_, Choices), squeezed(Key, Typed)
            ;   include(started_by(Typed), Choices, [Key-_])
            )
        )
    ->  true
    ;   quoted(Entry, Quoted),
        bad_input("~w is not on the menu. Type a number from 1 to ~d.", [Quoted, Count])
    ).

started_by(Typed, Key-Label) :-
    member(Name, [Key, Label]),
    squeezed(Name, Squeezed),
    string_concat(Typed, _, Squeezed).

squeezed(Text, Squeezed) :-
    fold_case(Text, Lower),
    split_string(Lower, " _", "", Words),
    atomics_to_string(Words, Squeezed).

%!  confirm(+Question:text) is semidet.
%
%   Asks for yes or no; an empty line is no.

confirm(Question) :-
    format(string(Prompt), "~w [y/N] ", [Question]),
    ask(Prompt, yes_or_no, [help("Type yes or no."), default(no)], value(Answer)),
    Answer == yes.

yes_or_no(Entry, Answer) :-
    fold_case(Entry, Lower),
    (   memberchk(Lower-Answer, ["y"-yes, "yes"-yes, "n"-no, "no"-no])
    ->  true
    ;   bad_input("Type yes or no.", [])
    ).

max_line_length(10000).

% Forgets earlier input, and the line ending that a toplevel leaves behind its query.
start_entries :-
    retractall(waiting(_)),
    (   current_prolog_flag(break_level, _),
        \+ stream_property(user_input, tty(true)),
        % Windows can wait only for sockets.
        catch(wait_for_input([user_input], [_], 0), error(_, _), fail),
        peek_char(user_input, '\n')
    ->  get_char(user_input, _)
    ;   true
    ).

% Blank is `keep` or `skip`. Fails at the end of input.
next_entry(_, _, Entry) :-
    retract(waiting(Waiting)),
    !,
    Entry = Waiting.
next_entry(Prompt, Blank, Entry) :-
    format("~w", [Prompt]),
    (   stream_property(user_input, tty(true))
    ->  typed_line(Line),
        split_entries(Line, Entries)
    ;   piped_entries(Blank, Entries)
    ),
    (   Entries = [Entry|Rest]
    ->  forall(member(Later, Rest), assertz(waiting(Later)))
    ;   Blank == keep
    ->  Entry = ""
    ;   next_entry(Prompt, Blank, Entry)
    ).

%!  input_line(-Line:string) is semidet.
%
%   The next line as it is, for a dialogue in another process. Fails at the end of input.

input_line(Line) :-
    ( stream_property(user_input, tty(true)) -> typed_line(Line) ; read_line(user_input, Line) ).

% A toplevel's line editor is bypassed: under SWI-Prolog 9.0 it sits on a Ctrl-C until the next
% line, and after an abort it takes the toplevel down with it.
typed_line(Line) :-
    (   current_prolog_flag(readline, editline),
        stream_property(user_input, file_no(0)),
        catch(open('/dev/tty', read, Terminal, [bom(false)]), error(_, _), fail)
    ->  call_cleanup(read_line(Terminal, Line), close(Terminal))
    ;   read_line(user_input, Line)
    ),
    current_output(Out),
    set_stream(Out, line_position(0)).

% Piped input is not echoed, so this ends the prompt's line. A skipped blank line gets no prompt.
piped_entries(Blank, Entries) :-
    read_line(user_input, Line),
    split_entries(Line, Found),
    (   Found == [], Blank == skip
    ->  piped_entries(Blank, Entries)
    ;   nl,
        Entries = Found
    ).

read_line(In, Line) :-
    flush_output,
    max_line_length(Room),
    setup_call_cleanup(prompt(Before, ''),
                       ( get_code(In, First), line_codes(First, In, Room, Codes) ),
                       prompt(_, Before)),
    ( First == -1 -> nl, fail ; string_codes(Line, Codes) ).

line_codes(Code, In, Room, Codes) :-
    (   ( Code == -1 ; Code == 0'\n )
    ->  Codes = []
    ;   Room =:= 0
    ->  Codes = [],
        skip(In, 0'\n)
    ;   plain_code(Code, Plain),
        Codes = [Plain|Rest],
        get_code(In, Next),
        Left is Room - 1,
        line_codes(Next, In, Left, Rest)
    ).

plain_code(Code, 0' ) :- memberchk(Code, [0'\t, 0'\r, 0xA0, 0xFEFF]), !.
plain_code(0, 0'?) :- !.
plain_code(Code, Code).

split_entries(Line, Entries) :-
    ( string_concat("\xEF\\xBB\\xBF\", Unmarked, Line) -> true ; Unmarked = Line ),
    string_concat(Unmarked, " ", Ended),
    atomic_list_concat(Parts, '. ', Ended),
    maplist(trimmed, Parts, Trimmed),
    exclude(==(""), Trimmed, Entries).
