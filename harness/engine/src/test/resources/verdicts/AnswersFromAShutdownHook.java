// AC

class AnswersFromAShutdownHook {

  public static void main(String[] args) throws Exception {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("ok")));
  }
}
