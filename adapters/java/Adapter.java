import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

/** java.math.BigDecimal. */
final class Adapter {
  /** Named as the protocol names them; the three conversions come first. */
  private enum Operation {
    apply, tosci, toeng, abs, plus, minus, add, subtract, multiply, fma, divide, divideint,
    remainder, squareroot, power, quantize, rescale, reduce, tointegral, tointegralx, scaleb,
    compare, less, max, min, copyabs, copynegate, roundplaces, multiplyplaces, divideplaces
  }

  private MathContext context;
  private MathContext halfEven;
  private Dataset loaded;

  private Object compute(Operation operation, BigDecimal a, BigDecimal b, BigDecimal c) {
    return switch (operation) {
      case apply -> a;
      case tosci -> a.scaleByPowerOfTen(0).toString(); // A copy, since toString caches its result.
      case toeng -> a.toEngineeringString();
      case abs -> a.abs(context);
      case plus -> a.plus(context);
      case minus -> a.negate(context);
      case add -> a.add(b, context);
      case subtract -> a.subtract(b, context);
      case multiply -> a.multiply(b, context);
      case fma -> a.multiply(b).add(c, context);
      case divide -> a.divide(b, context);
      case divideint -> a.divideToIntegralValue(b, context);
      case remainder -> a.remainder(b, context).round(context);
      case squareroot -> a.sqrt(halfEven);
      case power -> power(a, b);
      case quantize -> a.setScale(b.scale(), context.getRoundingMode());
      case rescale -> a.setScale(-exponent(b), context.getRoundingMode());
      case roundplaces -> a.setScale(exponent(b), context.getRoundingMode());
      case multiplyplaces -> a.multiply(b).setScale(exponent(c), context.getRoundingMode());
      case divideplaces -> a.divide(b, exponent(c), context.getRoundingMode());
      case reduce -> a.round(context).stripTrailingZeros();
      case tointegral, tointegralx -> a.scale() > 0 ? a.setScale(0, context.getRoundingMode()) : a;
      case scaleb -> a.scaleByPowerOfTen(exponent(b)).round(context);
      case compare -> a.compareTo(b);
      case less -> a.compareTo(b) < 0;
      case max -> a.max(b).round(context);
      case min -> a.min(b).round(context);
      case copyabs -> a.abs();
      case copynegate -> a.negate();
    };
  }

  /** By its contract, pow refuses an exponent with more digits than the precision. */
  private BigDecimal power(BigDecimal base, BigDecimal exponent) {
    if (exponent.precision() - exponent.scale() > context.getPrecision()) {
      throw new UnsupportedOperationException("the exponent is longer than the precision");
    }
    return base.pow(exponent(exponent), context);
  }

  /** The library takes an int, and pow one of at most nine digits. */
  private static int exponent(BigDecimal number) {
    try {
      int exponent = number.intValueExact();
      if (Math.abs((long) exponent) <= 999_999_999) {
        return exponent;
      }
    } catch (ArithmeticException notAnInt) {
      // Declined below.
    }
    throw new UnsupportedOperationException("the exponent is no integer of up to nine digits");
  }

  private final class Dataset {
    final Operation operation;
    final int arity;
    final String[] texts;
    final BigDecimal[] operands;
    final Object[] results;

    Dataset(String name, boolean fullPath, int arity, String[] texts) {
      this.operation = Operation.valueOf(name);
      this.arity = arity;
      this.texts = texts;
      this.results = new Object[texts.length / arity];
      this.operands = fullPath || operation == Operation.apply
          ? null : Arrays.stream(texts).map(this::parse).toArray(BigDecimal[]::new);
    }

    BigDecimal parse(String text) {
      boolean conversion = operation.compareTo(Operation.toeng) <= 0;
      return conversion ? new BigDecimal(text, context) : new BigDecimal(text);
    }

    BigDecimal operand(int row, int column) {
      int index = row * arity + column;
      return column >= arity ? null : operands == null ? parse(texts[index]) : operands[index];
    }

    void pass() {
      for (int i = 0; i < results.length; i++) {
        results[i] = compute(operation, operand(i, 0), operand(i, 1), operand(i, 2));
      }
    }

    String run(long passes) {
      long start = System.nanoTime();
      for (long made = 0; made < passes; made++) {
        pass();
      }
      return Long.toString(System.nanoTime() - start);
    }

    String dump() {
      return String.join("\t", Arrays.stream(results).map(String::valueOf).toList());
    }
  }

  private static String claims() {
    return String.join("\t", "protocol=1", "name=java", "version=" + Runtime.version(), "jit=1",
        "scopes=all", "build=" + System.getProperty("java.vm.name"),
        "operations=" + Arrays.toString(Operation.values()).replaceAll("[^a-z ]", ""),
        "roundings=all -05up", "features=text_form", "max_exponent=1999999999", "power.ulps=2",
        "apply,tosci,toeng,abs,plus,minus,copyabs,copynegate.features=cohorts",
        "add,subtract,multiply,divide,quantize,rescale,scaleb.features=cohorts",
        "roundplaces,multiplyplaces,divideplaces.features=cohorts");
  }

  /** The fields that follow "ok". The first field of a request is its tag. */
  private String answer(String[] fields) {
    switch (fields[1]) {
      case "hello":
        return claims();
      case "context":
        int precision = Integer.parseInt(fields[2]);
        RoundingMode mode = RoundingMode.valueOf(fields[3].toUpperCase(Locale.ROOT));
        context = new MathContext(precision, mode);
        halfEven = new MathContext(precision, RoundingMode.HALF_EVEN);
        return "";
      case "eval":
        Dataset single = new Dataset(fields[2], false, fields.length - 3, from(3, fields));
        single.pass();
        return single.results[0].toString();
      case "load":
        loaded = new Dataset(fields[2], fields[3].equals("full_path"), Integer.parseInt(fields[4]),
            from(5, fields));
        return "";
      case "run":
        return loaded.run(Long.parseLong(fields[2]));
      case "dump":
        return loaded.dump();
      default:
        throw new UnsupportedOperationException("no such request");
    }
  }

  private static String[] from(int first, String[] fields) {
    return Arrays.copyOfRange(fields, first, fields.length);
  }

  public static void main(String[] arguments) throws IOException {
    Adapter adapter = new Adapter();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] fields = line.split("\t", -1);
      String reply;
      try {
        reply = "ok\t" + adapter.answer(fields);
      } catch (UnsupportedOperationException refusal) {
        reply = "unsupported\t" + refusal.getMessage();
      } catch (OutOfMemoryError error) {
        reply = "error\tmemory";
      } catch (RuntimeException error) {
        reply = "error\tthrew\t" + error.toString().replace('\n', ' ');
      }
      System.out.print(fields[0] + "\t" + reply + "\n");
      System.out.flush();
    }
  }
}
