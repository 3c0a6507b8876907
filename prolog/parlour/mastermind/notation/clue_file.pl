:- module(mastermind_clue_file,
          [ read_clue_lines/6           % +Game, +Columns, +Source, +Lines, -Clues, -Skipped
          ]).
:- use_module(library(apply), [convlist/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../core/errors', [at_line/3, bad_input/2]).
:- use_module('../../core/io/text', [text_integer/2, trimmed/2]).
:- use_module(clue_header, [header/5, only_names_columns/1, row_clue/3]).
:- use_module(clue_likeness, [ends_like_an_answer/2, may_hold_clue/2]).
:- use_module(clue_line, [labelled_guess/4, line_tokens/3]).
:- use_module(clues, [must_be_few/1, short/1, text_clue/4]).
:- use_module('../../core/io/typography', [plain_text/2]).

/** <module> A file of clues, as people write one

Each line is the first of these that it can be: a rule, which is only drawing; a comment; a clue,
perhaps with the next line; a header; a title. Comments and titles are reported as skipped. Any
other line is refused, and so is one that only may hold a clue.
*/

max_lines(10 000).

%!  read_clue_lines(+Game, +Columns, +Source:text, +Lines:list(pair), -Clues:list(pair),
%!                  -Skipped:list(dict)) is det.
%
%   Lines are numbered, as text_lines/2 gives them, and so are Clues. Columns are as for
%   read_answer/4, until a header says otherwise.
%
%   @error bad_input, naming Source and the line, if a clue cannot be read.

read_clue_lines(Game, Columns, Source, Lines, Clues, Skipped) :-
    must_be_brief(Lines),
    records(Lines, Records),
    items(Records, file(Game, Columns, Source), header(Columns, title), opening, Items),
    findall(Number-Clue, member(clue(Number, Clue), Items), Clues),
    must_be_few(Clues),
    (   Clues == [], \+ memberchk(header, Items), memberchk(skipped(Number, Line, title), Items)
    ->  at_line(Source, Number, text_clue(Game, Columns, Line, _))
    ;   convlist(skipped_dict, Items, Skipped)
    ).

skipped_dict(skipped(Number, Text, Reason), _{line:Number, text:Text, reason:Name}) :-
    atom_string(Reason, Name).

must_be_brief(Lines) :-
    max_lines(Most),
    length(Lines, Count),
    (   Count =< Most
    ->  true
    ;   bad_input("There are ~D lines of clues and comments, and the limit is ~D.", [Count, Most])
    ).

% The lines without the rules, and joined where a quoted cell has a line break.
records([], []).
records([Number-Line|Lines], Records) :-
    (   is_rule(Line)
    ->  records(Lines, Records)
    ;   opens_cell(Line), closing(Lines, Line, Whole, Later)
    ->  Records = [Number-Whole|More],
        records(Later, More)
    ;   Records = [Number-Line|More],
        records(Lines, More)
    ).

is_rule(Line) :-
    short(Line),
    plain_text(Line, Plain),
    (   split_string(Plain, "", "-=_*`~|+:,;\"$ \t", [""])
    ->  true
    ;   memberchk(Plain, ["```text", "```txt", "```csv"])
    ).

opens_cell(Line) :-
    short(Line),
    split_string(Line, "\"", "", Parts),
    length(Parts, Count),
    Count mod 2 =:= 0,
    Parts = [Front|_],
    \+ ( comment_mark(Mark), sub_string(Front, _, _, _, Mark), \+ numbered(Front) ),
    ( Front == "" -> true ; sub_string(Front, _, 1, 0, Last), is_separator(Last) ).

closing([_-Line|Lines], Begun, Whole, Later) :-
    atomics_to_string([Begun, " ", Line], Joined),
    short(Joined),
    (   opens_cell(Joined)
    ->  closing(Lines, Joined, Whole, Later)
    ;   Whole = Joined,
        Later = Lines
    ).

is_separator(Char) :-
    sub_string(",;\t|", _, 1, _, Char).

items([], _, _, _, []).
items([Number-Line|Records], File, Header, Stage, Items) :-
    File = file(Game, Order, Source),
    uncommented(Game, Line, Text),
    ( Records = [_-Next|_] -> true ; Next = "" ),
    (   Text == ""
    ->  (   commented_header(Game, Order, Number-Line, Next, New)
        ->  Items = [header|More]
        ;   New = Header,
            Items = [skipped(Number, Line, comment)|More]
        ),
        items(Records, File, New, Stage, More)
    ;   ( Whole = Text ; Header = header(_, cells(_, _, _, _, _)), Whole = Line ),
        catch(clue_under(Header, Game, Whole, Clue), error(bad_input(_), _), fail)
    ->  Items = [clue(Number, Clue)|More],
        items(Records, File, Header, clues, More)
    ;   Records = [_|Later], two_lines(Game, Text, Next, Both)
    ->  Header = header(Columns, _),
        at_line(Source, Number, text_clue(Game, Columns, Both, Clue)),
        Items = [clue(Number, Clue)|More],
        items(Later, File, Header, clues, More)
    ;   ( only_names_columns(Text) -> true ; \+ may_hold_clue(Game, Text) ),
        other_line(File, Header, Stage, Number-Text, Next, New, Kind)
    ->  ( Kind == header -> Items = [header|More] ; Items = [skipped(Number, Line, title)|More] ),
        items(Records, File, New, Stage, More)
    ;   sub_string(Line, 0, 1, _, "#"), \+ may_hold_clue(Game, Text),
        Header \= header(_, cells(_, _, _, _, _))
    ->  Items = [skipped(Number, Line, comment)|More],
        items(Records, File, Header, Stage, More)
    ;   at_line(Source, Number, clue_under(Header, Game, Text, _))
    ).

clue_under(header(Columns, Layout), Game, Line, Clue) :-
    ( short(Line), row_clue(Layout, Line, Text) -> true ; Text = Line ),
    text_clue(Game, Columns, Text, Clue).

% Once the rows have begun, only a question or a heading is plainly not one of them.
other_line(file(Game, Order, _), Header, Stage, Number-Text, Next, New, Kind) :-
    (   header(Game, Order, Number-Text, Next, Found),
        Found = header(_, Layout),
        ( Layout \== title ; Stage == opening )
    ->  New = Found,
        ( Layout == title -> Kind = title ; Kind = header )
    ;   (   Stage == opening, Header = header(_, title)
        ;   split_string(Text, "", "*_", [Bare]),
            sub_string(Bare, _, 1, 0, Last), sub_string("?!:", _, 1, _, Last)
        )
    ->  New = Header,
        Kind = title
    ).

% Programs write `# guess,bulls,cows`, and people `#,guess,bulls,cows`.
commented_header(Game, Order, Number-Line, Next, Header) :-
    short(Line),
    string_concat("#", Rest, Line),
    trimmed(Rest, Text),
    ( only_names_columns(Text) -> true ; \+ may_hold_clue(Game, Text) ),
    header(Game, Order, Number-Text, Next, Header),
    Header = header(Columns, Layout),
    (   Layout \== title
    ->  true
    ;   Columns = doubt(_), sub_string(Text, 0, 1, _, First), is_separator(First)
    ).

% A guess with nothing after it, and then an answer with no guess before it.
two_lines(Game, First, Second, Both) :-
    maplist(short, [First, Second]),
    line_tokens(Game, First, Tokens),
    labelled_guess(Game, Tokens, _, Rest),
    \+ ( append(Before, [Word|_], Rest), string(Word), \+ memberchk('(', Before) ),
    uncommented(Game, Second, Answer),
    \+ only_names_columns(Answer),
    line_tokens(Game, Answer, Later),
    \+ ( labelled_guess(Game, Later, _, After), member(Told, After), string(Told),
         catch(text_clue(Game, [], Answer, _), error(bad_input(_), _), fail)
       ),
    atomics_to_string([First, " = ", Answer], Both),
    (   catch(text_clue(Game, [], Both, _), error(bad_input(_), _), fail)
    ;   ends_like_an_answer(Game, Answer), \+ labelled_guess(Game, Later, _, _)
    ),
    !.

% `#1` numbers a clue, unless a guess has come before it.
uncommented(Game, Line, Text) :-
    Game = game(_, _, Symbols, _, _),
    findall(Before,
            ( comment_mark(Mark), \+ ( atom_string(Symbol, Mark), memberchk(Symbol, Symbols) ),
              once(( sub_string(Line, Before, _, _, Mark), \+ numbers_clue(Game, Line, Before) ))
            ),
            Starts),
    ( msort(Starts, [Start|_]) -> sub_string(Line, 0, Start, _, Front) ; Front = Line ),
    ( split_string(Front, "", " \t\"", [""]) -> Text = "" ; trimmed(Front, Text) ).

comment_mark("#").
comment_mark("%").
comment_mark("//").

numbers_clue(Game, Line, Before) :-
    short(Line),
    sub_string(Line, 0, Before, After, Front),
    sub_string(Line, Before, After, 0, Back),
    (   numbered(Back)
    ->  true
    ;   \+ split_string(Front, "", " \t\"", [""]),
        (   string_concat("# ", Spaced, Back), string_concat("#", Spaced, Closed), numbered(Closed)
        ;   sub_string(Back, 0, 1, _, "#"), split_string(Front, "", "| ", [""])
        )
    ),
    line_tokens(Game, Front, Tokens),
    \+ labelled_guess(Game, Tokens, _, _).

% In a spreadsheet, what should have been the number may be an error.
numbered(Text) :-
    member(Error, ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"]),
    string_concat(Error, _, Text),
    !.
numbered(Text) :-
    string_concat("#", Rest, Text),
    split_string(Rest, " \t,;:.)|\"", "", [Number|_]),
    string_length(Number, Length),
    between(1, 2, Length),
    text_integer(Number, _).
