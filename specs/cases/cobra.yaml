# Drafted by `agentbench cases --count 60 --seed 0`. The first case holds the record of the draw.
- id: read-noncompletableflag
  task: read_one_function
  symbol: nonCompletableFlag
  file: bash_completions.go
  line: 696
  expect: {definition: true}
  draw:
    seed: 0
    count: 60
    number: 1
    resolvers: {Go: gopls (devel)}
    functions: 270
    left_out: {}
    tasks:
      read_one_function: {eligible: 270, drawn: 15}
      find_callers:
        eligible: 186
        drawn: 15
        left_out: {never_called: 84}
      pre_edit_blast_radius:
        eligible: 198
        drawn: 15
        left_out: {never_used: 72}
      locate_and_inspect: {eligible: 270, drawn: 15}
- id: callers-println
  task: find_callers
  symbol: Println
  parent: Command
  file: command.go
  line: 1440
  expect:
    callers:
    - command.go:930
    - command.go:942
    - command.go:949
    - command.go:1166
    - command.go:1502
    - command.go:1507
    - command.go:1512
    - command.go:1514
    - command.go:1522
    - command.go:1525
    - command.go:1529
    - command_win.go:36
    not_callers: ['doc/yaml_docs.go:139']
  draw: {seed: 0, count: 60, number: 2}
- id: edit-genmarkdowntreecustom
  task: pre_edit_blast_radius
  symbol: GenMarkdownTreeCustom
  file: doc/md_docs.go
  line: 133
  expect:
    callers: ['doc/md_docs.go:128']
  draw: {seed: 0, count: 60, number: 3}
- id: locate-markflagsmutuallyexclusive
  task: locate_and_inspect
  symbol: MarkFlagsMutuallyExclusive
  parent: Command
  file: flag_groups.go
  line: 65
  expect:
    definition: true
    files: [flag_groups.go]
  draw: {seed: 0, count: 60, number: 4}
- id: read-isadditionalhelptopiccommand
  task: read_one_function
  symbol: IsAdditionalHelpTopicCommand
  parent: Command
  file: command.go
  line: 1628
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 5}
- id: callers-forcemultiline
  task: find_callers
  symbol: forceMultiLine
  file: doc/util.go
  line: 41
  expect:
    callers:
    - doc/yaml_docs.go:100
    - doc/yaml_docs.go:101
    - doc/yaml_docs.go:161
    - doc/yaml_docs.go:167
    - doc/yaml_docs.go:168
  draw: {seed: 0, count: 60, number: 6}
- id: edit-executec
  task: pre_edit_blast_radius
  symbol: ExecuteC
  parent: Command
  file: command.go
  line: 1084
  expect:
    callers: ['command.go:1071', 'command.go:1080']
  draw: {seed: 0, count: 60, number: 7}
- id: locate-oninitialize
  task: locate_and_inspect
  symbol: OnInitialize
  file: cobra.go
  line: 99
  expect:
    definition: true
    files: [cobra.go]
  draw: {seed: 0, count: 60, number: 8}
- id: read-genyamltreecustom
  task: read_one_function
  symbol: GenYamlTreeCustom
  file: doc/yaml_docs.go
  line: 60
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 9}
- id: callers-prerun
  task: find_callers
  symbol: preRun
  parent: Command
  file: command.go
  line: 1047
  expect:
    callers: ['command.go:959']
  draw: {seed: 0, count: 60, number: 10}
- id: edit-genfishcompletion
  task: pre_edit_blast_radius
  symbol: GenFishCompletion
  parent: Command
  file: fish_completions.go
  line: 276
  expect:
    callers: ['completions.go:896', 'fish_completions.go:291']
  draw: {seed: 0, count: 60, number: 11}
- id: locate-genzshcomp
  task: locate_and_inspect
  symbol: genZshComp
  file: zsh_completions.go
  line: 87
  expect:
    definition: true
    files: [zsh_completions.go]
  draw: {seed: 0, count: 60, number: 12}
- id: read-genman
  task: read_one_function
  symbol: genMan
  file: doc/man_docs.go
  line: 202
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 13}
- id: callers-hasallflags
  task: find_callers
  symbol: hasAllFlags
  file: flag_groups.go
  line: 111
  expect:
    callers: ['flag_groups.go:129']
  draw: {seed: 0, count: 60, number: 14}
- id: edit-groups
  task: pre_edit_blast_radius
  symbol: Groups
  parent: Command
  file: command.go
  line: 1371
  expect:
    callers: ['command.go:1993', 'command.go:2001']
  draw: {seed: 0, count: 60, number: 15}
- id: locate-genyaml
  task: locate_and_inspect
  symbol: GenYaml
  file: doc/yaml_docs.go
  line: 88
  expect:
    definition: true
    files: [doc/yaml_docs.go]
  draw: {seed: 0, count: 60, number: 16}
- id: read-genzshcompletion
  task: read_one_function
  symbol: genZshCompletion
  parent: Command
  file: zsh_completions.go
  line: 80
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 17}
- id: callers-writerequiredflag
  task: find_callers
  symbol: writeRequiredFlag
  file: bash_completions.go
  line: 593
  expect:
    callers: ['bash_completions.go:676']
  draw: {seed: 0, count: 60, number: 18}
- id: edit-writepreamble
  task: pre_edit_blast_radius
  symbol: writePreamble
  file: bash_completions.go
  line: 36
  expect:
    callers: ['bash_completions.go:685']
  draw: {seed: 0, count: 60, number: 19}
- id: locate-localnonpersistentflags
  task: locate_and_inspect
  symbol: LocalNonPersistentFlags
  parent: Command
  file: command.go
  line: 1702
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 20}
- id: read-ld
  task: read_one_function
  symbol: ld
  file: cobra.go
  line: 192
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 21}
- id: callers-minimumnargs
  task: find_callers
  symbol: MinimumNArgs
  file: args.go
  line: 87
  expect:
    callers: ['completions.go:238']
  draw: {seed: 0, count: 60, number: 22}
- id: edit-initcompletecmd
  task: pre_edit_blast_radius
  symbol: initCompleteCmd
  parent: Command
  file: completions.go
  line: 231
  expect:
    callers: ['command.go:1110']
  draw: {seed: 0, count: 60, number: 23}
- id: locate-inheritedflags
  task: locate_and_inspect
  symbol: InheritedFlags
  parent: Command
  file: command.go
  line: 1744
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 24}
- id: read-hasalias
  task: read_one_function
  symbol: HasAlias
  parent: Command
  file: command.go
  line: 1551
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 25}
- id: callers-printoptions
  task: find_callers
  symbol: printOptions
  file: doc/md_docs.go
  line: 32
  expect:
    callers: ['doc/md_docs.go:80']
  draw: {seed: 0, count: 60, number: 26}
- id: edit-activehelpenvvar
  task: pre_edit_blast_radius
  symbol: activeHelpEnvVar
  file: active_help.go
  line: 58
  expect:
    callers:
    - active_help.go:50
    - bash_completions.go:401
    - fish_completions.go:272
    - powershell_completions.go:310
  draw: {seed: 0, count: 60, number: 27}
- id: locate-writepreamble
  task: locate_and_inspect
  symbol: writePreamble
  file: bash_completions.go
  line: 36
  expect:
    definition: true
    files: [bash_completions.go]
  draw: {seed: 0, count: 60, number: 28}
- id: read-printoptions
  task: read_one_function
  symbol: printOptions
  file: doc/md_docs.go
  line: 32
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 29}
- id: callers-writeflag
  task: find_callers
  symbol: writeFlag
  file: bash_completions.go
  line: 508
  expect:
    callers: ['bash_completions.go:570', 'bash_completions.go:584']
  draw: {seed: 0, count: 60, number: 30}
- id: edit-persistentflags
  task: pre_edit_blast_radius
  symbol: PersistentFlags
  parent: Command
  file: command.go
  line: 1775
  expect:
    callers:
    - command.go:384
    - command.go:1703
    - command.go:1738
    - command.go:1807
    - command.go:1828
    - command.go:1857
    - command.go:1900
    - command.go:1918
    - command.go:1921
    - shell_completions.go:32
    - shell_completions.go:62
    - shell_completions.go:91
  draw: {seed: 0, count: 60, number: 31}
- id: locate-compdebugln
  task: locate_and_inspect
  symbol: CompDebugln
  file: completions.go
  line: 980
  expect:
    definition: true
    files: [completions.go]
  draw: {seed: 0, count: 60, number: 32}
- id: read-postrun
  task: read_one_function
  symbol: postRun
  parent: Command
  file: command.go
  line: 1053
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 33}
- id: callers-enforceflaggroupsforcompletion
  task: find_callers
  symbol: enforceFlagGroupsForCompletion
  parent: Command
  file: flag_groups.go
  line: 225
  expect:
    callers: ['completions.go:433']
  draw: {seed: 0, count: 60, number: 34}
- id: edit-outorstderr
  task: pre_edit_blast_radius
  symbol: OutOrStderr
  parent: Command
  file: command.go
  line: 398
  expect:
    callers: ['command.go:454', 'command.go:1436']
  draw: {seed: 0, count: 60, number: 35}
- id: locate-flag
  task: locate_and_inspect
  symbol: Flag
  parent: Command
  file: command.go
  line: 1844
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 36}
- id: read-usagefunc
  task: read_one_function
  symbol: UsageFunc
  parent: Command
  file: command.go
  line: 444
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 37}
- id: callers-visitparents
  task: find_callers
  symbol: VisitParents
  parent: Command
  file: command.go
  line: 884
  expect:
    callers:
    - command.go:1920
    - doc/man_docs.go:225
    - doc/md_docs.go:91
    - doc/rest_docs.go:105
  draw: {seed: 0, count: 60, number: 38}
- id: edit-print
  task: pre_edit_blast_radius
  symbol: Print
  parent: Command
  file: command.go
  line: 1435
  expect:
    callers: ['command.go:1441', 'command.go:1446', 'command.go:1885', 'command_win.go:32']
  draw: {seed: 0, count: 60, number: 39}
- id: locate-traverse
  task: locate_and_inspect
  symbol: Traverse
  parent: Command
  file: command.go
  line: 821
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 40}
- id: read-genzshcompletionfile
  task: read_one_function
  symbol: GenZshCompletionFile
  parent: Command
  file: zsh_completions.go
  line: 25
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 41}
- id: callers-findnext
  task: find_callers
  symbol: findNext
  parent: Command
  file: command.go
  line: 798
  expect:
    callers: ['command.go:767', 'command.go:849']
  draw: {seed: 0, count: 60, number: 42}
- id: edit-printerrln
  task: pre_edit_blast_radius
  symbol: PrintErrln
  parent: Command
  file: command.go
  line: 1455
  expect:
    callers: ['command.go:456', 'command.go:498', 'command.go:1131', 'command.go:1160']
  draw: {seed: 0, count: 60, number: 43}
- id: locate-checkifflagcompletion
  task: locate_and_inspect
  symbol: checkIfFlagCompletion
  file: completions.go
  line: 657
  expect:
    definition: true
    files: [completions.go]
  draw: {seed: 0, count: 60, number: 44}
- id: read-inorstdin
  task: read_one_function
  symbol: InOrStdin
  parent: Command
  file: command.go
  line: 408
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 45}
- id: callers-checkcommandgroups
  task: find_callers
  symbol: checkCommandGroups
  parent: Command
  file: command.go
  line: 1205
  expect:
    callers: ['command.go:1117']
  draw: {seed: 0, count: 60, number: 46}
- id: edit-initdefaultversionflag
  task: pre_edit_blast_radius
  symbol: InitDefaultVersionFlag
  parent: Command
  file: command.go
  line: 1238
  expect:
    callers: ['command.go:917', 'command.go:1305', 'completions.go:358']
  draw: {seed: 0, count: 60, number: 47}
- id: locate-defaulthelpfunc
  task: locate_and_inspect
  symbol: defaultHelpFunc
  file: command.go
  line: 2047
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 48}
- id: read-hasnameoraliasprefix
  task: read_one_function
  symbol: hasNameOrAliasPrefix
  parent: Command
  file: command.go
  line: 1571
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 49}
- id: callers-genzshcompletionfile
  task: find_callers
  symbol: genZshCompletionFile
  parent: Command
  file: zsh_completions.go
  line: 70
  expect:
    callers: ['zsh_completions.go:26', 'zsh_completions.go:37']
  draw: {seed: 0, count: 60, number: 50}
- id: edit-markflagdirname
  task: pre_edit_blast_radius
  symbol: MarkFlagDirname
  file: shell_completions.go
  line: 96
  namesake: 2 of 2
  expect:
    callers: ['shell_completions.go:84', 'shell_completions.go:91']
  draw: {seed: 0, count: 60, number: 51}
- id: locate-commandpathpadding
  task: locate_and_inspect
  symbol: CommandPathPadding
  parent: Command
  file: command.go
  line: 573
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 52}
- id: read-seterr
  task: read_one_function
  symbol: SetErr
  parent: Command
  file: command.go
  line: 302
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 53}
- id: callers-noncompletableflag
  task: find_callers
  symbol: nonCompletableFlag
  file: bash_completions.go
  line: 696
  expect:
    callers:
    - bash_completions.go:567
    - bash_completions.go:581
    - bash_completions.go:597
    - completions.go:600
  draw: {seed: 0, count: 60, number: 54}
- id: edit-defaultusagefunc
  task: pre_edit_blast_radius
  symbol: defaultUsageFunc
  file: command.go
  line: 1974
  expect:
    callers: ['command.go:472']
  draw: {seed: 0, count: 60, number: 55}
- id: locate-stringinslice
  task: locate_and_inspect
  symbol: stringInSlice
  file: cobra.go
  line: 225
  expect:
    definition: true
    files: [cobra.go]
  draw: {seed: 0, count: 60, number: 56}
- id: read-haslocalflags
  task: read_one_function
  symbol: HasLocalFlags
  parent: Command
  file: command.go
  line: 1811
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 57}
- id: callers-configenvvar
  task: find_callers
  symbol: configEnvVar
  file: completions.go
  line: 1006
  expect:
    callers: ['active_help.go:59', 'completions.go:1019', 'completions.go:1021']
  draw: {seed: 0, count: 60, number: 58}
- id: edit-genresttreecustom
  task: pre_edit_blast_radius
  symbol: GenReSTTreeCustom
  file: doc/rest_docs.go
  line: 145
  expect:
    callers: ['doc/rest_docs.go:140']
  draw: {seed: 0, count: 60, number: 59}
- id: locate-findsuggestions
  task: locate_and_inspect
  symbol: findSuggestions
  parent: Command
  file: command.go
  line: 781
  expect:
    definition: true
    files: [command.go]
  draw: {seed: 0, count: 60, number: 60}
