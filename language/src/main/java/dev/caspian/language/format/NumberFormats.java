package dev.caspian.language.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Formats for plain numbers. One that does not fit gives up its decoration, then its decimals, then uses BEST. */
final class NumberFormats {
    private static final double EXACT_INTEGERS = 0x1p53;

    private NumberFormats() {}

    /** The most digits that fit. */
    static @Nullable String best(double value, int width) {
        if (value == Math.rint(value) && Math.abs(value) < EXACT_INTEGERS) {
            String integer = Long.toString((long) value);
            if (integer.length() <= width) {
                return integer;
            }
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int sign = value < 0 ? 1 : 0;
        int magnitude = exact.precision() - exact.scale();
        int decimals = Math.max(0, width - sign - Math.max(1, magnitude) - 1);
        int digitsShown = decimals + magnitude;
        boolean tooSmall = magnitude <= 0 && (digitsShown <= 0 || magnitude < -4);
        String plain = exact.setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        if (!tooSmall && plain.length() <= width) {
            return plain;
        }
        String scientific = scientific(exact, width);
        return scientific == null && tooSmall ? plain : scientific;
    }

    private static @Nullable String scientific(BigDecimal exact, int width) {
        for (int digits = Math.min(width, 17); digits > 0; digits--) {
            BigDecimal rounded =
                    exact.round(new MathContext(digits, RoundingMode.HALF_UP)).stripTrailingZeros();
            int exponent = rounded.precision() - rounded.scale() - 1;
            String text = rounded.movePointLeft(exponent).toPlainString() + "E" + exponent;
            if (text.length() > width && rounded.precision() == 2 && exponent > 0) {
                text = rounded.unscaledValue() + "E" + (exponent - 1);
            }
            if (text.length() <= width) {
                return text;
            }
        }
        return null;
    }

    static @Nullable String fixed(double value, int width, int decimals) {
        for (int places = decimals; places >= 0; places--) {
            String text = round(value, places).toPlainString();
            if (text.length() == width + 1 && Math.abs(value) < 1) {
                text = text.replaceFirst("^(-?)0\\.", "$1.");
            }
            if (text.length() <= width) {
                return text;
            }
        }
        return best(value, width);
    }

    private static BigDecimal round(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }

    static @Nullable String zeroPadded(double value, int width, int decimals) {
        String text = fixed(value, width, decimals);
        if (text == null) {
            return null;
        }
        int sign = text.startsWith("-") ? 1 : 0;
        return text.substring(0, sign) + "0".repeat(width - text.length()) + text.substring(sign);
    }

    static FormatCatalog.NumberWriter grouped(String currency, boolean decimalComma) {
        return (value, width, decimals) -> {
            BigDecimal rounded = round(value, decimals);
            String prefix = (rounded.signum() < 0 ? "-" : "") + currency;
            String digits =
                    String.format(decimalComma ? Locale.GERMANY : Locale.US, "%,." + decimals + "f", rounded.abs());
            String text = prefix + digits;
            if (text.length() > width) {
                text = prefix + digits.replace(decimalComma ? "." : ",", "");
            }
            if (text.length() <= width) {
                return text;
            }
            String bare = fixed(value, width, decimals);
            return bare != null && decimalComma ? bare.replace('.', ',') : bare;
        };
    }

    /** Three places are kept for the sign and for parentheses around a negative value. */
    static @Nullable String percent(double value, int width, int decimals) {
        double percent = BigDecimal.valueOf(Math.abs(value)).movePointRight(2).doubleValue();
        String digits = Double.isInfinite(percent) ? null : fixed(percent, width - 3, decimals);
        if (digits == null || digits.length() > width - 3) {
            return null;
        }
        return value < 0 ? "(" + " ".repeat(width - 3 - digits.length()) + digits + "%)" : digits + "%";
    }
}
