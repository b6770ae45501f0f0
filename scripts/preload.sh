# shellcheck shell=sh
# Part of ./gauntlet: archives the classes that the harness, the compiler and shared JVMs load. That
# takes about a third off a short command. Nothing depends on them, so nothing here may fail the command.
: "${jar:?}" "${java:?}" "${archives:?}"

write_tiny_problem() {
  mkdir -p p/data/sample p/generators
  echo 'name: p' >p/problem.yaml
  printf '%s\n' 'reference: Echo.java' 'input: {format: "n: int 1..9"}' \
    'groups: [{name: g, tests: [One, {input: "2"}, {input: "3"}]}]' >p/tests.yaml
  echo 'class One { public static void main(String[] a) { System.out.println(1); } }' \
    >p/generators/One.java
  echo 4 >p/data/sample/1.in
  echo 4 >p/data/sample/1.ans
  cat >p/Echo.java <<'JAVA'
import java.io.*;
import java.util.*;

/** Prints its input, by way of the parts of the JDK that solutions use most. */
class Echo {
  record Cell(int n) {}

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(new DataInputStream(System.in)));
    String token = new StringTokenizer(in.readLine().split(" ")[0]).nextToken();
    List<Cell> cells = new ArrayList<>(List.of(new Cell(new Scanner(token).nextInt())));
    cells.sort((a, b) -> a.n() - b.n());
    Queue<Cell> heap = new PriorityQueue<>(Comparator.comparingInt(Cell::n));
    heap.addAll(new LinkedList<>(new ArrayDeque<>(cells.subList(0, 1))));
    int[] numbers = heap.stream().mapToInt(Cell::n).toArray();
    Arrays.sort(numbers);
    PrintWriter out = new PrintWriter(new DataOutputStream(System.out));
    for (int n : new TreeSet<>(Arrays.asList(numbers[0]))) {
      out.printf("%s%n", n > 2 ? n + "" : n);
    }
    out.flush();
  }
}
JAVA
}

record_classes() {
  GAUNTLET_CACHE=$work/cache GAUNTLET_BROKER='' "$java" -XX:TieredStopAtLevel=1 \
    -XX:DumpLoadedClassList="$1.list" -jar "$jar" "$@" || true
}

# Each list numbers its classes from 0, so the numbers are removed.
merge_lists() {
  sed -e 's/ id: .*//' -e '/^@cp /d' "$@" | awk '!seen[$0]++'
}

# The arguments are the archive's name and any class path. A JVM ignores an archive that does not fit.
dump() {
  name=$1
  shift
  "$java" -Xshare:dump -XX:SharedClassListFile="$name.list" -XX:SharedArchiveFile="$name.jsa" "$@" &&
    mv -f "$name.jsa" "$archives/"
}

make_archives() {
  mkdir -p "$archives" 2>/dev/null && [ -w "$archives" ] || return 0
  work=$archives/work
  (
    # One run makes the archives. Any other run goes on without them.
    flock -n 9 || exit 0
    say "tuning for this JDK (only once) ..."
    exec >/dev/null 2>&1 </dev/null
    rm -rf "$work" "$archives/stamp" "$archives"/*.jsa
    mkdir "$work" && cd "$work" || exit 0
    write_tiny_problem
    {
      "$java" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList=compiler.list \
        com.sun.tools.javac.Main -proc:none -XDstringConcat=inline -d classes p/Echo.java &&
        dump compiler
      "$java" -XX:DumpLoadedClassList=jar.list -jar "$jar" --version &&
        "$java" -XX:DumpLoadedClassList=echo.list -cp classes Echo <p/data/sample/1.in &&
        merge_lists jar.list echo.list | grep -Ev 'Echo|gauntlet' >programs.list && dump programs
    } &
    mkdir class && cp p/Echo.java class/
    record_classes judge p p/Echo.java p/generators/One.java --shrink
    record_classes grade p class --out results
    record_classes show boj9328
    merge_lists judge.list grade.list show.list >harness.list
    dump harness -cp "$jar" || true
    wait
    cd "$archives" && rm -rf "$work"
    echo "$java $jar" >stamp
    touch -r "$java" stamp
    touch -r "$jar" lock
  ) 9>>"$archives/lock" || true
}
