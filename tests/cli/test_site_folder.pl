% `parlour site` replaces only a site that it wrote. tests/web/test_site*.js try the site itself.
:- use_module(library(filesex)).
:- use_module(library(plunit)).
:- use_module(library(readutil)).
:- use_module('../../prolog/parlour/web/site/folder').
:- use_module('../../prolog/parlour/web/site/node', []).
:- use_module('../support/json').
:- use_module('../support/programs').

fill(Folder, Files) :-
    forall(member(Path-Text, Files),
           ( directory_file_path(Folder, Path, File),
             file_directory_name(File, Within),
             make_directory_path(Within),
             write_file(File, Text)
           )).

contents(Folder, Files) :-
    findall(Path-Text,
            ( directory_member(Folder, File, [recursive(true)]),
              exists_file(File),
              directory_file_path(Folder, Path, File),
              \+ file_base_name(File, 'parlour-site.txt'),
              read_file_to_string(File, Text, [])
            ),
            Found),
    msort(Found, Files).

publish(Folder, Files) :-
    with_scratch_folder(New, ( fill(New, Files), replace_site(New, Folder, _) )).

% Change is made to a site, which a second one must then leave as it is.
untouched(Change, Folder, Part) :-
    publish(Folder, ['index.html'-"one", 'a/b.js'-"one"]),
    call(Change),
    contents(Folder, Before),
    catch(publish(Folder, ['index.html'-"two", 'a/b.js'-"two", 'c.js'-"two"]),
          error(bad_input(Why), _), true),
    assertion(contains(Why, Part)),
    assertion(contents(Folder, Before)).

:- begin_tests(site_folder).

test(replaces_its_own_files_and_keeps_the_rest,
     Files == ['.git/HEAD'-"x", 'CNAME'-"mine", 'a/new.js'-"two", 'index.html'-"two"]) :-
    with_scratch_folder(Folder,
                        ( fill(Folder, ['.git/HEAD'-"x"]),
                          publish(Folder, ['index.html'-"one", 'a/old.js'-"one"]),
                          fill(Folder, ['CNAME'-"mine"]),
                          publish(Folder, ['index.html'-"two", 'a/new.js'-"two"]),
                          contents(Folder, Files)
                        )).

test(spares_an_edited_or_added_file, forall(member(Path, ['index.html', 'c.js']))) :-
    with_scratch_folder(Folder, untouched(fill(Folder, [Path-"mine"]), Folder, Path)).

test(writes_through_no_link) :-
    with_scratch_folder(Folder,
                        ( maplist(directory_file_path(Folder), [a, moved], [Link, Moved]),
                          untouched(( rename_file(Link, Moved), link_file(Moved, Link, symbolic) ),
                                    Folder, "symbolic link")
                        )).

test(deletes_nothing_outside, Files == ['essay'-"abc", 'site/index.html'-"one"]) :-
    List = "Parlour site 1\r\na9993e364706816aba3e25717850c26c9cd0d89d  ../essay\r\n\c
            a9993e364706816aba3e25717850c26c9cd0d89d  old.js\r\n",
    with_scratch_folder(Folder,
                        ( fill(Folder, [essay-"abc", 'site/old.js'-"abc",
                                        'site/parlour-site.txt'-List]),
                          directory_file_path(Folder, site, Site),
                          publish(Site, ['index.html'-"one"]),
                          contents(Folder, Files)
                        )).

test(refusals) :-
    with_scratch_folder(Folder,
                        ( fill(Folder, [essay-"mine"]),
                          maplist(directory_file_path(Folder), [essay, new], [Essay, New]),
                          refused([site, Folder], "has other files, such as essay"),
                          refused([site, Essay], "is not a folder"),
                          refused([site, New, '--swipl-wasm', Folder], "not the package"),
                          refused([site, New, '--game', 'none.pl'], "none.pl"),
                          assertion(contents(Folder, [essay-"mine"]))
                        )).

test(npm_fetches_the_version_that_is_tested) :-
    project_file('package-lock.json', File),
    setup_call_cleanup(open(File, read, In), json_read_dict(In, Lock), close(In)),
    atom_concat('swipl-wasm@', Lock.packages.'node_modules/swipl-wasm'.version, Name),
    site_node:package(Name).

:- end_tests(site_folder).
