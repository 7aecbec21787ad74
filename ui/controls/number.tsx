import type { VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { t } from "../text/translate.ts";

/** The props of a control for a number. */
export interface NumberProps {
  label: string;
  value: number;
  range: { readonly min: number; readonly max: number; readonly step: number; readonly integer?: boolean };
  unit?: string;
  /** Called with each finished change. */
  onChange(value: number): void;
  /** Called while a slider is dragged; `onChange` is when it is absent. */
  onDrag?(value: number): void;
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

/** A typed number. One that is not a number, or is out of range, gets a message and changes nothing. */
export function NumberBox({ label, value, range: { min, max, step, integer }, unit, onChange }: NumberProps): VNode {
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState(false);
  const id = useId();
  const settle = (): void => (setDraft(undefined), setFault(false));
  useLayoutEffect(settle, [value]);

  function commit(): void {
    if (draft === undefined) return;
    const typed = draft.trim() === "" ? NaN : Number(draft.replace(",", ".").replace("−", "-"));
    if (!(typed >= min && typed <= max) || (integer && !Number.isInteger(typed))) return setFault(true);
    settle();
    if (typed !== value) onChange(typed);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const sign = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
    if (sign) onChange(clamp(rounded(value + sign * step * (event.shiftKey ? 10 : 1)), min, max));
    else if (event.key === "Enter") commit();
    else if (event.key === "Escape" && draft !== undefined) settle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const bounds = { min: rounded(min), max: rounded(max) };
  return (
    <span class="number">
      <input
        class="input figure"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={fault}
        aria-describedby={fault ? id : undefined}
        value={draft ?? String(rounded(value))}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
      {unit && <span class="unit">{unit}</span>}
      {fault && (
        <span id={id} class="fault" role="alert">
          {t(integer ? "Use a whole number from {min} to {max}" : "Use a number from {min} to {max}", bounds)}
        </span>
      )}
    </span>
  );
}

/** A slider alone. */
export function Range({ label, value, range: { min, max, step }, onChange, onDrag = onChange }: NumberProps): VNode {
  return (
    <input
      class="range"
      type="range"
      aria-label={label}
      {...{ min, max, step, value }}
      style={{ "--filled": `${(value - min) / (max - min) * 100}%` }}
      onInput={({ currentTarget }) => onDrag(currentTarget.valueAsNumber)}
      onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  );
}

/** A slider with its number. */
export function Slider(props: NumberProps): VNode {
  return (
    <span class="slider">
      <Range {...props} />
      <NumberBox {...props} />
    </span>
  );
}
