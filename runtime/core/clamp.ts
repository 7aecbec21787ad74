/** The value, brought within bounds. NaN gives `low`. */
export function clamp(value: number, low: number, high: number): number {
  return value > low ? (value < high ? value : high) : low;
}
