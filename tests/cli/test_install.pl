% Each way of installing, from a copy of the checkout that is spoilt before anything is run.
:- use_module(library(plunit)).
:- use_module(library(filesex)).
:- use_module('../support/programs').
:- use_module('../../prolog/parlour/core/runtime/home').

:- dynamic scratch/1.

scratch(Relative, Path) :-
    scratch(Folder),
    directory_file_path(Folder, Relative, Path).

% Runs a line of shell in the scratch folder. $swipl is this Prolog.
sh(Script, Out) :-
    scratch(Folder),
    current_prolog_flag(executable, Swipl),
    parlour_version(Version),
    string_concat("unset PARLOUR_NATIVE; ", Script, Clean),
    run_program(path(bash), ['-ec', Clean],
                [cwd(Folder), env([swipl=Swipl, version=Version])], Run),
    assertion(Run = _{status:0, out:_, err:_}),
    Out = Run.out.

install_everything :-
    tmp_file('parlour install', Folder),
    make_directory(Folder),
    assertz(scratch(Folder)),
    project_file('.', Root),
    scratch(checkout, Link),
    link_file(Root, Link, symbolic),
    % Unoptimised, because the kernels are compiled more than once here.
    sh("mkdir parlour archive-packs built-packs
        cp -R checkout/{pack.pl,CMakeLists.txt,README.md,CHANGELOG.md,LICENSE,.gitignore} parlour
        cp -R checkout/{c,cmake,docs,examples,prolog} parlour
        rm checkout
        git -C parlour init -q
        git -C parlour add .
        git -C parlour -c user.name=Test -c user.email=test@example.invalid commit -qm Test
        ln -s parlour/build build
        cmake -S parlour -B parlour/build -DSWIPL=\"$swipl\" -DCMAKE_BUILD_TYPE=None
        cmake --build parlour/build --parallel 2 --target all pack
        cmake --install parlour/build --prefix \"$PWD/first prefix\"
        (cd parlour/build && cpack)
        mkdir deb tarball
        dpkg-deb -x build/parlour_*.deb deb
        dpkg-deb -f build/parlour_*.deb Depends >depends
        tar -xf build/parlour-*-Linux.tar.gz -C tarball --strip-components=1", _),
    install_pack("'build/parlour-$version.tgz'", 'archive-packs'),
    install_pack("'file://$PWD/parlour'", 'built-packs'),
    % Whatever is still loaded from the checkout fails.
    sh("find parlour -type f ! -name '*.pl' -delete
        find parlour -name '*.pl' -exec sh -c 'echo \":- throw(from_the_checkout).\" >\"$0\"' {} ';'
        rm build; mv 'first prefix' 'moved pr\u00e9fix'", _).

install_pack(Source, Packs) :-
    format(string(Script),
           "\"$swipl\" -f none --no-packs --on-error=status -t halt -g \"
              use_module(library(prolog_pack)),
              set_setting(prolog_pack:server, ''),
              pack_install(~w, [ package_directory('$PWD/~w'), pack_directory('$PWD/~w'),
                                 interactive(false) ])\"",
           [Source, Packs, Packs]),
    sh(Script, _).

remove_everything :-
    forall(retract(scratch(Folder)), delete_directory_and_contents(Folder)).

prefix(Prefix) :-
    member(Prefix, ['moved pr\u00e9fix', 'deb/usr', tarball]).

installed(Prefix, Arguments, Input, Out) :-
    format(string(Script), "printf '%s\\n' \"~w\" | '~w/bin/parlour' ~w",
           [Input, Prefix, Arguments]),
    sh(Script, Out).

all_three_games("mastermind score 3591 3456 --json", "\"exact\":1").
all_three_games("period5 perft 3", "6,216").
all_three_games("tempo odds", "52.9470%").

:- begin_tests(install, [setup(install_everything), cleanup(remove_everything)]).

test(programs, forall(( prefix(Prefix), all_three_games(Arguments, Part) ))) :-
    installed(Prefix, Arguments, "", Out),
    assertion(contains(Out, Part)).

test(toplevel_finds_the_installed_library, forall(prefix(Prefix))) :-
    format(string(Arguments), "prolog '~w/lib/parlour/prolog/parlour/tempo/study.pl'", [Prefix]),
    installed(Prefix, Arguments, "use_module(library(parlour/period5)), run.", Out),
    assertion(contains(Out, "0000004000000 | B:")).

test(installed_examples, forall(prefix(Prefix))) :-
    format(string(Arguments), "tempo odds --rules '~w/share/doc/parlour/examples/tempo/'third*",
           [Prefix]),
    installed(Prefix, Arguments, "", Out),
    assertion(\+ contains(Out, "52.9470%")).

test(the_installed_server) :-
    sh("coproc tarball/bin/parlour serve --port 0 --json
        trap 'kill $COPROC_PID' EXIT
        read -r line <&\"${COPROC[0]}\"
        [[ $line =~ 127.0.0.1:([0-9]+) ]]
        for page in tempo/main.js api/tempo/odds; do
            exec 3<>/dev/tcp/127.0.0.1/${BASH_REMATCH[1]}
            printf 'GET /%s HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' $page >&3
            cat <&3
        done", Out),
    assertion(contains(Out, "startPage")),
    assertion(contains(Out, "0.52947")).

test(without_its_state_it_starts_from_the_sources) :-
    sh("cp -R tarball stateless; rm stateless/lib/parlour/*.state", _),
    forall(all_three_games(Arguments, Part),
           ( installed(stateless, Arguments, "", Out), assertion(contains(Out, Part)) )).

test(what_is_loaded_on_demand_is_found, forall(prefix(Prefix))) :-
    installed(Prefix, "cache --json", "", Out),
    assertion(contains(Out, "\"folder\"")).

test(a_course_project_is_loaded_and_compared, forall(prefix(Prefix))) :-
    project_file('tests/samples/game/cases/sicstus/half.pl', File),
    format(string(Arguments), "game solve '~w' --fractions", [File]),
    installed(Prefix, Arguments, "", Solved),
    assertion(contains(Solved, "bob wins in 4")),
    format(string(Both), "game compare '~w' '~w'", [File, File]),
    installed(Prefix, Both, "", Compared),
    assertion(contains(Compared, "bob wins in 4")).

test(every_dependency_of_the_deb_has_a_version) :-
    sh("cat depends", Out),
    split_string(Out, ",", " \n", Dependencies),
    assertion(Dependencies = [_, _|_]),
    forall(member(Dependency, Dependencies),
           assertion(wildcard_match("* (?? [0-9]*)", Dependency))).

% This Prolog stands in for each, under a script that gives another version.
test(the_version_is_checked_first,
     forall(member(Version-Verdict, [ '8.4.2'-"9.0 or later, and*is 8.4.2*ppa:swi-prolog",
                                      '10.0.2'-"Generating done" ]))) :-
    project_file('.', Root),
    format(string(Script),
           "printf '#!/bin/sh\\necho SWI-Prolog version ~w for x86_64-linux\\n' >swipl
            chmod +x swipl
            cmake -S '~w' -B versions -DSWIPL=\"$PWD/swipl\" -DPARLOUR_MPI=OFF \c
                  -DCMAKE_PREFIX_PATH=\"${swipl%/*}/../../../..\" 2>&1 || true",
           [Version, Root]),
    sh(Script, Out),
    atomic_list_concat([*, Verdict, *], Pattern),
    assertion(wildcard_match(Pattern, Out)).

test(man_page, forall(prefix(Prefix))) :-
    format(string(Script), "cat '~w/share/man/man1/parlour.1'", [Prefix]),
    sh(Script, Out),
    assertion(contains(Out, ".SS parlour tempo sweep")).

test(completion, forall(member(Typed-Offer, [ "te"-"tempo", "period5 perf"-"perft",
                                              "tempo --json sweep --max-t"-"--max-tie",
                                              "tempo sweep --favour b"-"boat" ]))) :-
    format(string(Script),
           "set +e; source tarball/share/bash-completion/completions/parlour
            COMP_WORDS=(parlour ~w); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _parlour; printf %s \"${COMPREPLY[*]}\"", [Typed]),
    sh(Script, Out),
    assertion(Out == Offer).

test(packs, forall(member(Packs, ['archive-packs', 'built-packs']))) :-
    format(string(Script),
           "\"$swipl\" -f none --no-packs --on-error=status -t halt -g \"attach_packs('~w')\" \c
              -g 'use_module(library(parlour)), parlour_native:native_available' -g '
              mastermind_solve(classic, [strategy(optimal)], S), get_dict(total, S, Total),
              period5_perft(3, [], Nodes), tempo_odds(default, [], O), get_dict(boat, O, Boat),
              format(\"~~d ~~d ~~5f\", [Total, Nodes, Boat])' \c
              -g 'use_module(library(parlour/game))' \c
              -g 'game_perft(\"tarball/share/doc/parlour/examples/games/pig.pl\", 2, [], N), \c
                  format(\" ~~d\", [N])'",
           [Packs]),
    sh(Script, Out),
    assertion(Out == "5625 6216 0.52947 6").

:- end_tests(install).
