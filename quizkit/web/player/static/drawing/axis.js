// The axis that a drawing's numbers lie along. A share is a place on it, from 0 at its low end to 1 at its high end.

const ROUND_VALUES = 200; // about this many lie along the axis, since a hand cannot draw more finely

export class Axis {
  /** @param {{range: number[], log: boolean}} input */
  constructor({ range: [low, high], log }) {
    this.low = low;
    this.high = high;
    this.log = log;
    const fine = (high - low) / ROUND_VALUES;
    const power = 10 ** Math.floor(Math.log10(fine));
    this.step = power * (fine >= 5 * power ? 5 : fine >= 2 * power ? 2 : 1);
  }

  /** @param {number} value */
  share(value) {
    if (this.log) return Math.log(value / this.low) / Math.log(this.high / this.low);
    return (value - this.low) / (this.high - this.low);
  }

  /** @param {number} share */
  at(share) {
    return this.log ? this.low * (this.high / this.low) ** share : this.low + share * (this.high - this.low);
  }

  /** @param {number} value */
  clipped(value) {
    return Math.min(Math.max(value, this.low), this.high);
  }

  /** @param {number} value */
  rounded(value) {
    return Number(this.log ? value.toPrecision(3) : (Math.round(value / this.step) * this.step).toPrecision(12));
  }

  /** The nearest round value on the axis. @param {number} value */
  snapped(value) {
    return this.clipped(this.rounded(this.clipped(value)));
  }

  /** @param {number} value @param {number} share */
  moved(value, share) {
    return this.at(this.share(value) + share);
  }

  /** @param {number} from @param {number} to @param {number} time from 0 to 1 */
  between(from, to, time) {
    const [start, end] = [from, to].map((value) => this.share(Number.isFinite(value) ? value : this.high));
    return this.at(start + (end - start) * time);
  }
}

/** A number as the server reads it. @param {number} value */
export function typed(value) {
  return value === Infinity ? "inf" : value === -Infinity ? "-inf" : String(value);
}

/** A number or a name as it is shown and spoken. @param {number | string} value */
export function spoken(value) {
  if (typeof value === "string") return value.replace(/\s+/g, " ");
  if (!Number.isFinite(value)) return "∞";
  const useGrouping = Math.abs(value) >= 10_000;
  return (value || 0).toLocaleString("en", { maximumSignificantDigits: 5, useGrouping }).replace("-", "−");
}

/** JSON has no infinity, so the server sends it as text. @param {(number | string)[]} values */
export function parsed(values) {
  return values.map((value) => (value === "inf" ? Infinity : value === "-inf" ? -Infinity : Number(value)));
}
