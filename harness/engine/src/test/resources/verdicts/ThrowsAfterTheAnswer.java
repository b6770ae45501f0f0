// RTE: java.lang.IllegalStateException: late at ThrowsAfterTheAnswer.java:7

class ThrowsAfterTheAnswer {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    throw new IllegalStateException("late");
  }
}
