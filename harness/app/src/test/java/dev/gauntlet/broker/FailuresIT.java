package dev.gauntlet.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.rabbitmq.client.Channel;
import dev.gauntlet.status.JudgeFailureException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each of the three parties dies in mid-job. */
class FailuresIT extends Cluster {

  @Test
  void theJobOfAKilledWorkerGoesToAnotherAndSigtermLetsThatOneFinishIt() throws Exception {
    submit("class/ann", SLOW);
    submit("class/bob", SLOW);
    Running killed = workerProcess("killed");
    Running grading = grade();
    killed.await("started");
    killed.kill();

    Running stopped = workerProcess("stopped");
    stopped.await("started");
    stopped.process().destroy();
    stopped.awaitExit(0);
    assertThat(stopped.text()).containsSubsequence("started", "Stopping", ": AC");
    assertThat(stopped.count("started")).isOne();

    TestWorker last = worker("last");
    grading.awaitExit(0);
    assertThat(verdicts()).isEqualTo(Map.of("ann", "AC", "bob", "AC"));
    assertThat(judges().values()).containsExactlyInAnyOrder("stopped", "last");
    assertThat(last.count("started")).isOne();
    assertThat(killed.text() + stopped.text() + grading.text()).doesNotContain("s3cret");
  }

  @Test
  void aBrokerThatRestartsLosesNobody() throws Exception {
    submit("class/ann", SLOW);
    submit("class/bob", WRONG);
    submit("class/cyd", RIGHT);
    TestWorker worker = worker("one");
    Running grading = grade();
    worker.await("started");

    broker.restart();

    grading.awaitExit(0);
    assertThat(verdicts()).isEqualTo(Map.of("ann", "AC", "bob", "WA", "cyd", "AC"));
    assertThat(results("out").findValues("hosts")).allMatch(hosts -> hosts.size() == 1);
    assertThat(grading.text()).containsSubsequence("No connection to amqp://", "Connected to");
    assertThat(grading.text() + worker.text()).doesNotContain("s3cret");
  }

  @Test
  void aCoordinatorThatIsKilledAndStartedAgainGetsTheResultsThatCameMeanwhile() throws Exception {
    submit("class/ann", RIGHT);
    submit("class/bob", SLOW);
    submit("class/cyd", WRONG);
    submit("class/dee", RIGHT);
    submit("class/eve", WRONG);
    TestWorker worker = worker("one");
    Running first = grade();
    worker.await("started", 2);
    first.kill();
    worker.await(": AC", 2);
    worker.stop();

    TestWorker next = worker("two");
    grade().awaitExit(0);

    assertThat(verdicts())
        .isEqualTo(Map.of("ann", "AC", "bob", "AC", "cyd", "WA", "dee", "AC", "eve", "WA"));
    assertThat(judges()).containsEntry("bob", "one").containsEntry("eve", "two");
    String bob = worker.text().lines().filter(line -> line.endsWith("started")).toList().get(1);
    assertThat(next.text()).doesNotContain(bob);
  }

  @Test
  void aJobWhoseCoordinatorHasGoneWithItsProblemIsDroppedAndSentAgainLater() throws Exception {
    submit("class/ann", RIGHT);
    gauntlet.write("problems/sum/problem.yaml", "name: Never sent " + System.nanoTime() + "\n");
    Channel holder = connect().createChannel();
    StringBuffer held = new StringBuffer();
    holder.basicConsume(javaQueue(holder), false, (tag, job) -> held.append("job"), tag -> {});
    Running first = grade();
    ((Log) held::toString).await("job");
    first.kill();
    holder.close();

    worker("one").await("dropped, because its coordinator has gone");

    grade().awaitExit(0);
    assertThat(verdicts()).isEqualTo(Map.of("ann", "AC"));
  }

  @Test
  void aWorkerWhoseDiskFailsLeavesInsteadOfFailingEveryJob() throws Exception {
    submit("class/ann", RIGHT);
    TestWorker broken = new TestWorker("broken");
    broken.cache = folder.resolve("disk");
    broken.start();
    Files.move(broken.cache, folder.resolve("unplugged"));
    Files.writeString(broken.cache, "not a folder");

    Running grading = grade();
    assertThatThrownBy(broken.serving::get).hasCauseInstanceOf(JudgeFailureException.class);
    worker("sound");

    grading.awaitExit(0);
    assertThat(judges()).isEqualTo(Map.of("ann", "sound"));
    assertThat(broken.count("started")).isOne();
  }
}
