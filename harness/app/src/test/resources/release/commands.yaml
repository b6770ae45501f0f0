- run: judge sum solutions/sum/accepted/Right.java --cold --jobs 1 --time-limit 5s --memory-limit 512MB --json
  exit: 0
  fields:
    - /results array
    - /results/*/borderline boolean
    - /results/*/groups array
    - /results/*/groups/*/maxScore number
    - /results/*/groups/*/name string
    - /results/*/groups/*/score number
    - /results/*/maxScore number
    - /results/*/message string
    - /results/*/problem string
    - /results/*/score number
    - /results/*/solution string
    - /results/*/tests array
    - /results/*/tests/*/batch boolean
    - /results/*/tests/*/borderline boolean
    - /results/*/tests/*/cpuMs number
    - /results/*/tests/*/group string
    - /results/*/tests/*/memoryKb number
    - /results/*/tests/*/message string
    - /results/*/tests/*/name string
    - /results/*/tests/*/runs number
    - /results/*/tests/*/verdict string
    - /results/*/tests/*/wallMs number
    - /results/*/verdict string
    - /schema number
- run: judge sum solutions/sum/wrong_answer/Wrong.java class/cy --all --shrink --json
  exit: 1
  fields:
    - /results array
    - /results/*/borderline boolean
    - /results/*/counterexample null
    - /results/*/counterexample/actual string
    - /results/*/counterexample/expected string
    - /results/*/counterexample/input string
    - /results/*/counterexample/message string
    - /results/*/counterexample/verdict string
    - /results/*/groups array
    - /results/*/groups/*/maxScore number
    - /results/*/groups/*/name string
    - /results/*/groups/*/score number
    - /results/*/maxScore number
    - /results/*/message string
    - /results/*/problem string
    - /results/*/score number
    - /results/*/solution string
    - /results/*/tests array
    - /results/*/tests/*/batch boolean
    - /results/*/tests/*/borderline boolean
    - /results/*/tests/*/cpuMs number
    - /results/*/tests/*/group string
    - /results/*/tests/*/memoryKb number
    - /results/*/tests/*/message string
    - /results/*/tests/*/name string
    - /results/*/tests/*/runs number
    - /results/*/tests/*/verdict string
    - /results/*/tests/*/wallMs number
    - /results/*/verdict string
    - /schema number
- run: judge no-such-problem solutions/sum/accepted/Right.java --json
  exit: 2
- run: judge sum --no-such-flag
  exit: 2
- run: stress sum solutions/sum/wrong_answer/Wrong.java --seed 1 --cases 300 --json
  exit: 1
  fields:
    - /case number
    - /cases number
    - /counterexample/actual string
    - /counterexample/expected string
    - /counterexample/input string
    - /counterexample/message string
    - /counterexample/verdict string
    - /repeat string
    - /schema number
    - /seconds number
    - /seed number
- run: stress sum solutions/sum/accepted/Right.java --seed 1 --cases 5 --json
  exit: 0
  fields:
    - /cases number
    - /counterexample null
    - /schema number
    - /seconds number
    - /seed number
- run: stress sum solutions/sum/accepted/Right.java --seed 1 --cases 2 --worst time --json
  exit: 0
  fields:
    - /cases number
    - /counterexample null
    - /schema number
    - /seconds number
    - /seed number
    - /worst/atLeast boolean
    - /worst/cost string
    - /worst/cpuMs number
    - /worst/input string
    - /worst/memoryKb number
    - /worst/origin string
- run: verify sum --mutants --cases 20 --json
  exit: 0
  fields:
    - /problems array
    - /problems/*/findings array
    - /problems/*/mutants/each array
    - /problems/*/mutants/each/*/change string
    - /problems/*/mutants/each/*/file string
    - /problems/*/mutants/each/*/line number
    - /problems/*/mutants/each/*/source string
    - /problems/*/mutants/each/*/status string
    - /problems/*/mutants/each/*/test string
    - /problems/*/mutants/killed number
    - /problems/*/mutants/missed number
    - /problems/*/mutants/total number
    - /problems/*/mutants/undecided number
    - /problems/*/ok boolean
    - /problems/*/problem string
    - /problems/*/reference/caughtBy array
    - /problems/*/reference/label string
    - /problems/*/reference/ok boolean
    - /problems/*/reference/solution string
    - /problems/*/reference/verdict string
    - /problems/*/solutions array
    - /problems/*/solutions/*/caughtBy array
    - /problems/*/solutions/*/caughtBy/*/group string
    - /problems/*/solutions/*/caughtBy/*/test string
    - /problems/*/solutions/*/caughtBy/*/verdict string
    - /problems/*/solutions/*/label string
    - /problems/*/solutions/*/ok boolean
    - /problems/*/solutions/*/solution string
    - /problems/*/solutions/*/verdict string
    - /problems/*/time/fastestTooSlow null
    - /problems/*/time/limitMs number
    - /problems/*/time/slowestAccepted/cpuMs number
    - /problems/*/time/slowestAccepted/solution string
    - /problems/*/time/slowestAccepted/test string
    - /problems/*/time/suggestedMs number
    - /schema number
- run: new roads --json
  exit: 0
  fields:
    - /files array
    - /files/* string
    - /problem string
    - /schema number
- run: export sum --out exported --json
  exit: 0
  fields:
    - /folder string
    - /problem string
    - /schema number
    - /submissions number
    - /tests number
- run: doctor --json
  exit: 0
  fields:
    - /checks array
    - /checks/*/detail string
    - /checks/*/name string
    - /checks/*/remedy string
    - /checks/*/status string
    - /ok boolean
    - /schema number
- run: show sum
  exit: 0
- run: show sum no/such-test
  exit: 2
- run: grade sum class --out results --roster roster.csv --shrink-seconds 0 --json
  exit: 0
  fields:
    - /judged number
    - /moved array
    - /moved/*/from number
    - /moved/*/id string
    - /moved/*/name string
    - /moved/*/problem string
    - /moved/*/to number
    - /out string
    - /reused number
    - /schema number
    - /students number
    - /verdicts/AC number
    - /verdicts/CE number
    - /verdicts/MISSING number
    - /verdicts/WA number
    - /warnings array
- run: grade sum class/bob --out single --shrink-seconds 0 --gradescope gradescope.json
  exit: 0
  file: gradescope.json
  fields:
    - /output string
    - /output_format string
    - /schema number
    - /score number
    - /stdout_visibility string
    - /tests array
    - /tests/*/max_score number
    - /tests/*/name string
    - /tests/*/name_format string
    - /tests/*/output string
    - /tests/*/output_format string
    - /tests/*/score number
    - /tests/*/status string
    - /tests/*/visibility string
    - /visibility string
- run: grade sum no-such-folder --out results
  exit: 2
