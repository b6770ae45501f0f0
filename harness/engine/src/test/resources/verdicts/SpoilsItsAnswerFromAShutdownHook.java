// WA

class SpoilsItsAnswerFromAShutdownHook {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("more")));
  }
}
