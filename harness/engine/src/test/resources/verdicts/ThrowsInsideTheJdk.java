// RTE: java.lang.NumberFormatException: For input string: "ok" at ThrowsInsideTheJdk.java:6

class ThrowsInsideTheJdk {

  public static void main(String[] args) throws Exception {
    System.out.println(Integer.parseInt("ok"));
  }
}
