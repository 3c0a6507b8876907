:- module(game_sealed,
          [ sealed_text/3,              % +History, +Seats, -Text
            sealed_seats/2,             % +Text, -Seats
            unsealed/3                  % +Text, +Opening, -History
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(base64), [base64_encoded/3]).
:- use_module(library(lists), [append/2, append/3, member/2, same_length/2]).
:- use_module(library(sha), [sha_hash/3]).
:- use_module(library(utf8), [utf8_codes//1]).
:- use_module('../../analysis/values', [move_name/3, state_name/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/history', [advance/3, history_plies/2, history_steps/2]).
:- use_module('../faults', [concealing/1]).
:- use_module('../setup', [has_secrets/1, history_choices/2]).

/** <module> A game in play as a text that shows nothing of it, for an address or a saved game

The server keeps no games and a link must work anywhere, so there is no key. Like a card that lies
face down, a seal stops a glance, and not someone who sets out to open it.

The text is `1` and then base64url. Under that are 6 bytes of the SHA-1 of the content, and then the
content, masked by the SHA-1 of those bytes with 0, 1, 2 and so on in decimal. The content is a
salt, the mark of the state, a line `Player=Who` for each seat in UTF-8, a 0, and the mark of each
move. A mark is 5 bytes of the SHA-1 of a text. So neither the length nor a comparison tells
anything.
*/

version(0'1).

%!  sealed_text(+History, +Seats:list(pair), -Text:string) is det.

sealed_text(History, Seats, Text) :-
    % The random numbers are left alone, so that saving does not change a seeded game.
    get_time(Now),
    statistics(inferences, Steps),
    term_string(Now-Steps, Salt),
    state_name(History, State),
    maplist(mark, [Salt, State], Marks),
    with_output_to(codes(Lines),
                   forall(( member(Player-Who, Seats), Player \== chance ),
                          format("~w=~w~n", [Player, Who]))),
    phrase(utf8_codes(Lines), Seated),
    history_steps(History, Played),
    findall(Mark, ( member(Before-Move, Played), move_name(Before, Move, Name), mark(Name, Mark) ),
            Moves),
    append(Marks, [Seated, [0]|Moves], Parts),
    append(Parts, Content),
    digest(Content, octet, 6, Head),
    masked(Head, Content, Masked),
    append(Head, Masked, Bytes),
    string_codes(Plain, Bytes),
    base64(Plain, Encoded),
    version(Version),
    format(string(Text), "~c~w", [Version, Encoded]).

base64(Plain, Encoded) :-
    base64_encoded(Plain, Encoded, [charset(url), padding(false), encoding(iso_latin_1)]).

mark(Text, Mark) :-
    digest(Text, utf8, 5, Mark).

digest(Data, Encoding, Length, Bytes) :-
    sha_hash(Data, Hash, [encoding(Encoding)]),
    length(Bytes, Length),
    append(Bytes, _, Hash).

masked(Head, Bytes, Masked) :-
    length(Bytes, Length),
    Blocks is Length // 20,
    findall(Byte,
            ( between(0, Blocks, Block), number_codes(Block, Digits), append(Head, Digits, Seed),
              digest(Seed, octet, 20, Hash), member(Byte, Hash)
            ),
            Stream),
    same_length(Bytes, Mask),
    append(Mask, _, Stream),
    maplist(exclusive_or, Bytes, Mask, Masked).

exclusive_or(One, Other, Byte) :-
    Byte is One xor Other.

%!  sealed_seats(+Text:text, -Seats:list(string)) is det.
%!  unsealed(+Text:text, +Opening, -History) is det.
%
%   Each seat is "Player=Who". History is the game of sealed_text/3, played again from Opening.
%
%   @error bad_input, which names no move, if Text is damaged or does not fit the rules.

sealed_seats(Text, Seats) :-
    content(Text, _, Seats, _).

unsealed(Text, Opening, History) :-
    content(Text, Marks, _, Moves),
    (   has_secrets(Opening)
    ->  concealing(replayed(Moves, Opening, History))
    ;   bad_input("the sealed game had secrets, but this one has none. Is it another game?", [])
    ),
    state_name(History, State),
    mark(State, Mark),
    (   append(_, Mark, Marks)
    ->  true
    ;   % A player who sees only a part could not tell what has changed.
        bad_input("the sealed moves now lead to another state than when they were made. Were the \c
                   rules or settings changed, or is it another game?", [])
    ).

content(Text, Marks, Seats, Moves) :-
    length(Marks, 10),
    (   version(Version),
        string_codes(Text, [Version|Codes]),
        string_codes(Encoded, Codes),
        catch(base64(Plain, Encoded), error(_, _), fail),
        string_codes(Plain, Bytes),
        length(Head, 6),
        append(Head, Masked, Bytes),
        masked(Head, Masked, Content),
        digest(Content, octet, 6, Head),
        append(Marks, Rest, Content),
        append(Seated, [0|Moves], Rest),
        phrase(utf8_codes(Lines), Seated)
    ->  split_string(Lines, "\n", "", Parts),
        append(Seats, [_], Parts)
    ;   bad_input("the sealed game is damaged or cut short, or is from a newer Parlour.", [])
    ).

replayed([], History, History) :-
    !.
replayed(Bytes, Before, History) :-
    length(Mark, 5),
    history_choices(Before, Choices),
    (   append(Mark, Later, Bytes), member(choice(Name, _, Move), Choices), mark(Name, Mark)
    ->  advance(Before, Move, After),
        replayed(Later, After, History)
    ;   history_plies(Before, Plies),
        Ply is Plies + 1,
        bad_input("At ply ~d, the sealed game has a move that is not legal. Were the rules \c
                   changed, or is it another game?", [Ply])
    ).
