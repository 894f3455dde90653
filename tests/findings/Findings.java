import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

final class Findings {
  public static void main(String[] arguments) {
    var threeDigits = new MathContext(3, RoundingMode.HALF_EVEN);
    System.out.println(new BigDecimal("42837025000000.1").sqrt(threeDigits));
    try {
      System.out.println(new BigDecimal("1.234").setScale(-999999000, RoundingMode.HALF_EVEN));
    } catch (ArithmeticException error) {
      System.out.println(error.getClass().getSimpleName());
    }
  }
}
