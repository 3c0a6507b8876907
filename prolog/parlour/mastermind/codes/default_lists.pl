:- module(mastermind_default_lists,
          [ everyday_list/1,            % -List
            dictionary_list/2,          % +Length, -List
            dictionary_words/2,         % +Length, -Words
            no_dictionary/2             % +Length, -Text
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../core/io/cache', [remembered/3]).
:- use_module('../notation/list_file', [file_entries/3]).
:- use_module(word_lists, [word_list/2]).

/** <module> The lists of the variant `words`: everyday English, and the system's dictionary
*/

%!  dictionary_list(+Length:integer, -List) is semidet.
%!  dictionary_words(+Length:integer, -Words:list(string)) is semidet.
%
%   The words of that Length in the small letters a to z, which leaves out names. Fails if there is
%   none, or no dictionary.

dictionary_list(Length, List) :-
    dictionary_file(File),
    exists_file(File),
    time_file(File, Changed),
    remembered(dictionary(File, Changed, Length), read_dictionary(Length), List).

dictionary_file(File) :-
    ( getenv('PARLOUR_DICTIONARY', File), File \== '' -> true ; File = '/usr/share/dict/words' ).

read_dictionary(Length, List) :-
    dictionary_words(Length, Words),
    word_list(Words, List).

dictionary_words(Length, Words) :-
    dictionary_file(File),
    exists_file(File),
    file_entries(File, none, Entries),
    findall(Word, ( member(_-Word, Entries), string_length(Word, Length),
                    split_string(Word, "", "abcdefghijklmnopqrstuvwxyz", [""])
                  ), Found),
    sort(Found, Words),
    Words \== [].

%!  no_dictionary(+Length:integer, -Text:string) is det.
%
%   Why dictionary_list/2 fails, and what to do about it.

no_dictionary(Length, Text) :-
    dictionary_file(File),
    (   exists_file(File)
    ->  format(string(Text), "the dictionary ~w has no word of ~d small letters", [File, Length])
    ;   format(string(Text), "there is no dictionary at ~w (install wamerican or words, or set \c
                              PARLOUR_DICTIONARY)", [File])
    ).

%!  everyday_list(-List) is det.
%
%   A link to a page names its secret by a place in this list, so the list must not change.

everyday_list(List) :-
    words(Text),
    split_string(Text, " ", "", Words),
    word_list(Words, List).

words("about above actor admit adopt adult after again agent agree ahead alarm album alert \c
       alive allow alone along amber angle angry ankle apple apron argue arrow aside avoid \c
       awake award bacon badge baker basic beach beard begin below bench berry birth black \c
       blade blame blank blaze blend blind block bloom board bonus brain brave bread break \c
       brick bride brief bring broad brown brush build bunch cabin cable camel candy carry \c
       catch cause chain chair chalk charm chart chase cheap check cheek chess chest chief \c
       child choir claim class clean clear clerk cliff climb clock close cloth cloud clown \c
       coach coast coral couch count court cover crack craft crane crash cream crisp cross \c
       crowd crown crumb curve cycle daily dairy daisy dance delay depth diary dizzy dodge \c
       doubt dough dozen draft drain drama dream dress drift drink drive eager eagle early \c
       earth eight elbow empty enemy enjoy enter equal error event every exact extra fable \c
       faint faith false fancy fault feast fence ferry fever field fifty fight final first \c
       flame flash fleet float flock flood floor flour fluid flute focus force forge forty \c
       frame fresh front frost fruit funny ghost giant glass globe glory glove goose grace \c
       grade grain grand grape graph grass great green greet group guard guess guest guide \c
       habit happy harsh heart heavy hedge hello hinge hobby honey horse hotel house human \c
       hurry ideal image index inner irony issue ivory jelly jewel joint judge juice kneel \c
       knife knock label large laugh layer learn least leave lemon level light limit linen \c
       local lodge logic loose loyal lucky lunch magic major maple march match mayor medal \c
       melon mercy merry metal might minor model money month motor mount mouse mouth movie \c
       music nerve never night noble noise north novel nurse ocean offer often olive onion \c
       opera orbit order organ other otter ounce owner paint panel paper party pasta patch \c
       pause peace peach pearl pedal phase phone photo piano piece pilot pinch pitch pizza \c
       place plain plane plant plate point porch pound power press price pride prime print \c
       prize proof proud pulse pupil purse queen quick quiet quilt quite quote radio raise \c
       ranch range rapid raven reach ready relax reply rhyme ridge right rival river roast \c
       robin robot rough round route royal rural salad sauce scale scarf scene scent score \c
       scout sense serve seven shade shake shape share shark sharp sheep sheet shelf shell \c
       shift shine shirt shore short shout sight silly skate skill skirt sleep slice slide \c
       slope small smart smile smoke snack snail snake solar solid solve sound south space \c
       spare spark speak speed spell spend spice spoon sport stack staff stage stair stamp \c
       stand start steam steel stick still stone store storm story stove straw study style \c
       sugar sunny sweet swift swing sword table taste teach thank theme thick thief thing \c
       think third thorn three throw thumb tiger title toast today tooth topic torch total \c
       touch tough towel tower track trade trail train treat trend trial trick truck trunk \c
       trust truth tulip twice twist uncle under union until upper urban usual value video \c
       visit vivid voice vowel wagon waist waste watch water weave whale wheat wheel while \c
       white whole width witch woman world worry worth wrist write wrong yacht yeast yield \c
       young youth zebra").
