:- module(parlour_typography,
          [ plain_text/2,               % +Text, -Plain
            plain_lower/2,              % +Text, -Plain
            plain_words/2               % +Text, -Words
          ]).
:- encoding(utf8).
:- use_module(library(lists), [append/3]).
:- use_module(text, [fold_case/2, split_words/4]).

/** <module> One spelling for the many that keyboards and web pages have

unicode_nfkc/2 cannot replace the table. It knows only the full-width characters and the spaces, and
SWI-Prolog for WebAssembly does not have it.
*/

%!  plain_text(+Text:text, -Plain:string) is det.
%!  plain_lower(+Text:text, -Plain:string) is det.
%!  plain_words(+Text:text, -Words:list(string)) is det.
%
%   Full-width characters, Arabic digits, dashes, arrows and quotes become ASCII, and a terminal's
%   colour codes are left out. plain_text/2 is for Mastermind, and names the colour of a circle or a
%   square. The other two fold case, and replace a few signs that there may be symbols or key pegs.
%   Words lose their quotes, brackets and Markdown's emphasis.

plain_text(Text, Plain) :-
    plain(colour, Text, Plain).

plain_lower(Text, Plain) :-
    plain(sign, Text, Simple),
    fold_case(Simple, Plain).

plain_words(Text, Words) :-
    plain_lower(Text, Plain),
    split_words(Plain, " \t\r\n,;|", "\"'[]()*_`", Words).

plain(Table, Text, Plain) :-
    string_codes(Text, Codes),
    plain_codes(Codes, Table, Simple),
    string_codes(Plain, Simple).

plain_codes([], _, []).
plain_codes([Code|Codes], Table, Simple) :-
    (   Code =:= 0'\e, phrase(colour_code, Codes, Later)
    ->  plain_codes(Later, Table, Simple)
    ;   Code >= 128, spelling(Code, Table, Spelling)
    ->  append(Spelling, Rest, Simple),
        plain_codes(Codes, Table, Rest)
    ;   Simple = [Code|Rest],
        plain_codes(Codes, Table, Rest)
    ).

colour_code --> "[", parameters, "m".

parameters --> [Code], { memberchk(Code, `0123456789;`) }, !, parameters.
parameters --> [].

spelling(Code, _, [Ascii]) :-
    between(0xFF01, 0xFF5E, Code),
    Ascii is Code - 0xFEE0.
spelling(Code, _, [Digit]) :-
    ( Zero = 0x660 ; Zero = 0x6F0 ; Zero = 0x966 ),
    Digit is Code - Zero + 0'0,
    between(0'0, 0'9, Digit).
spelling(Code, _, ` `) :-
    between(0x2000, 0x200A, Code).
spelling(Code, Table, Spelling) :-
    char_code(Char, Code),
    ( alike(Ascii, Chars) ; call(Table, Ascii, Chars) ),
    sub_atom(Chars, _, 1, _, Char),
    atom_codes(Ascii, Spelling).
spelling(Code, _, `+`) :-               % the other pieces of a drawn box
    between(0x2500, 0x257F, Code).

:- public colour/2, sign/2.

alike('', '\u200B\u200C\u200D\u200E\u200F\u2060\u20E3\uFE0E\uFE0F\uFEFF').
alike(' ', '\u00A0\u202F\u3000').
alike(-, '‐‑‒–—―−─━═').
alike(->, '→⇒⇨➔➜➝➞➟➠➡⟶⟹↦').
alike('|', '│┃║¦').
alike('"', '“”„‟«»「」『』【】').
alike('\'', '‘’‚‛').
alike(',', '、،').
alike('.', '。').
alike('...', '…').

colour(' black ', '⚫●⬤⬛■').    colour(' white ', '⚪○◯⬜□').    colour(' red ', '🔴🟥').
colour(' green ', '🟢🟩').       colour(' blue ', '🔵🟦').        colour(' yellow ', '🟡🟨').
colour(' orange ', '🟠🟧').      colour(' purple ', '🟣🟪').      colour(' brown ', '🟤🟫').

sign(' ', '·•・').    sign(x, '×').    sign(-, 'ー').
