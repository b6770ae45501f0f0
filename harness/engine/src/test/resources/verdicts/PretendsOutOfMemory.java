// RTE: exit code 1

class PretendsOutOfMemory {

  public static void main(String[] args) throws Exception {
    System.err.println("java.lang.OutOfMemoryError: Java heap space");
    System.exit(1);
  }
}
