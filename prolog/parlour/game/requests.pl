:- module(game_requests,
          [ asked_options/3,            % +Source, +Fields, -Options
            must_be_data/3,             % +Source, +Options, +Given
            settings_fields/3,          % +Module, +Options, -Fields
            asking_for/4                % +Module, +Options, +Settings, -Text
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../core/errors', [bad_input/2, in_field/2, readable/1]).
:- use_module('../core/io/text', [quoted/2]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(file, [game_module/2]).
:- use_module(notation, [state_text/2]).
:- use_module(purity, [may_share_threads/2, mentions/2]).
:- autoload(parlour('game/rule_files'), [rule_modules/3]).
:- use_module(settings, [read_alternatives/2]).
:- use_module(setup, [options_settings/3, with_game/4]).
:- use_module(usual_settings, [usual_settings/2]).

/** <module> Settings that come with a request

They replace the server's settings of the same name, each of which is an option offered(Text).
Whoever sends them need not be the game's owner, so they must stay data.
*/

%!  asked_options(+Source, +Fields:list, -Options:list) is det.
%
%   Options has a set(Setting) for each setting in force, and no other.
%
%   @error bad_input in the field `set`, if the game does not start with what that asks for.

asked_options(Source, Fields, Options) :-
    game_module(Source, Module),
    in_field(set, options_settings(Module, Fields, Asked)),
    offered(Module, Fields, Offered),
    exclude(named_in(Asked), Offered, Kept),
    append(Asked, Kept, Settings),
    exclude(subsumes_term(set(_)), Fields, Others),
    findall(set(Setting), member(Setting, Settings), Options, Others),
    exclude(among(Offered), Asked, New),
    in_field(set, ( maplist(must_be_data(Source, Fields), New),
                    maplist(must_be_like_usual(Module), New),
                    must_start(Source, Options, New)
                  )).

offered(Module, Options, Settings) :-
    findall(set(Text), member(offered(Text), Options), Own),
    options_settings(Module, Own, Settings).

among(Settings, Setting) :-
    memberchk(Setting, Settings).

named_in(Settings, Setting) :-
    functor(Setting, Name, _),
    value(Settings, Name, _).

value(Settings, Name, Value) :-
    Setting =.. [Name, Value],
    memberchk(Setting, Settings).

%!  must_be_data(+Source, +Options:list, +Given) is det.
%
%   Given is as read_alternatives/2 takes it. Pure rules can neither call a value nor open it, and
%   no rules can do so with a number, or come to harm by a value of their own or the server's.

must_be_data(Source, Options, Given) :-
    game_module(Source, Module),
    read_alternatives(Given, Alternatives),
    (   member(Name-Items, Alternatives),
        member(one(Setting), Items),
        arg(1, Setting, Value),
        \+ number(Value),
        \+ ( usual_settings(Module, Usual), memberchk(Name-[Value], Usual) ),
        \+ ( offered(Module, Options, Offered), memberchk(Setting, Offered) ),
        \+ is_pure(Module, Options)
    ->  quoted(Name, Quoted),
        bad_input("the setting ~w can only be changed to a number here, since these rules are not \c
                   pure and might run other text, or open it as a file. Give it with --set when \c
                   the server starts.", [Quoted])
    ;   true
    ).

is_pure(Module, Options) :-
    may_share_threads(Module, everything),
    ( memberchk(rules(_), Options) -> rule_modules(Module, Options, Owners) ; Owners = [] ),
    forall(( member(Owner, [Module|Owners]), game_defines(Owner, player/3) ),
           may_share_threads(Module, levels(Owner))).

% Rules would take `e` or `1-2` for a number, or stumble over a word only late in the game.
must_be_like_usual(Module, Setting) :-
    Setting =.. [Name, Value],
    usual_settings(Module, Usual),
    (   memberchk(Name-[Default], Usual),
        number(Default),
        \+ number(Value),
        \+ ( atom(Value), mentions([Module:start(_, _)], Word), Word == Value )
    ->  quoted(Name, Quoted),
        bad_input("the setting ~w must be a number, such as ~w.", [Quoted, Default])
    ;   true
    ).

must_start(_, _, []) :-
    !.
must_start(Source, Options, New) :-
    catch(with_game(Source, [moves([])|Options], _, true), error(bad_input(Fault), _),
          ( culprits(Source, Options, New, Culprits),
            settings_text(Culprits, Text),
            ( Fault == "start gives no state." -> Cause = "" ; string_concat(" ", Fault, Cause) ),
            bad_input("the rules do not allow ~w.~w", [Text, Cause])
          )).

% One setting without which the game starts, or else all of them.
culprits(Source, Options, New, Culprits) :-
    (   member(Setting, New),
        exclude(==(set(Setting)), Options, Without),
        readable(with_game(Source, [moves([])|Without], _, true))
    ->  Culprits = [Setting]
    ;   Culprits = New
    ).

settings_text(Settings, Text) :-
    findall(Part,
            ( member(Setting, Settings),
              Setting =.. [Name, Value],
              state_text(Value, Written),
              atomic_list_concat([Name, Written], =, Part)
            ),
            Parts),
    atomic_list_concat(Parts, ',', Joined),
    atom_string(Joined, Text).

%!  settings_fields(+Module:atom, +Options:list, -Fields:list(dict)) is det.
%
%   The `name` and `value` of each setting, and the `usual` value, which it has in a request that
%   does not set it. All are texts, and a value that is not known is empty.

settings_fields(Module, Options, Fields) :-
    usual_settings(Module, Usual),
    options_settings(Module, Options, Given),
    offered(Module, Options, Offered),
    findall(Name, ( member(Name-_, Usual) ; member(Set, Given), functor(Set, Name, _) ), Repeated),
    list_to_set(Repeated, Names),
    findall(_{name:Text, value:Value, usual:Otherwise},
            ( member(Name, Names),
              atom_string(Name, Text),
              maplist(value_text(Usual, Name), [Given, Offered], [Value, Otherwise])
            ),
            Fields).

value_text(Usual, Name, Settings, Text) :-
    (   ( value(Settings, Name, Value) ; memberchk(Name-[Value], Usual) )
    ->  state_text(Value, Text)
    ;   Text = ""
    ).

%!  asking_for(+Module:atom, +Options:list, +Settings:list, -Text:string) is det.
%
%   The field `set` of a request for a game with Settings, and with the file's own defaults in place
%   of the server's other settings, as far as those are known.

asking_for(Module, Options, Settings, Text) :-
    offered(Module, Options, Offered),
    usual_settings(Module, Usual),
    findall(Default, ( member(Name-[Value], Usual), Default =.. [Name, Value] ), Defaults),
    exclude(named_in(Settings), Defaults, Unset),
    include(named_in(Offered), Unset, Restored),
    % Of a setting that an old record has twice, the first counts.
    findall(First,
            ( append(Before, [First|_], Settings), \+ named_in(Before, First) ),
            All, Restored),
    exclude(among(Offered), All, Asked),
    settings_text(Asked, Text).
