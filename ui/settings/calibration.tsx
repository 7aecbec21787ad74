import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { typicalError } from "../../runtime/core/replay/error_stats.ts";
import { audio } from "../audio/output.ts";
import { Transport } from "../audio/transport.ts";
import { Button } from "../controls/button.tsx";
import { Segments } from "../controls/choices.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useMounted } from "../controls/hooks.ts";
import { prefer } from "../state/preferences.ts";
import { offsetText } from "../text/format.ts";
import { t } from "../text/translate.ts";
import type { OffsetName } from "./offsets.tsx";

const BEAT_MS = 750;
/** A quarter of an hour. */
const BEATS = 1200;
const KEPT_TAPS = 32;
const SHOWN_MS = 200;

function click(): AudioBuffer {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.round(sampleRate * 0.05), sampleRate });
  const wave = (_: number, i: number): number =>
    Math.sin(i / sampleRate * 2 * Math.PI * 1500) * Math.exp(-i / sampleRate * 120);
  buffer.copyToChannel(new Float32Array(buffer.length).map(wave), 0);
  return buffer;
}

/** A steady beat that is either heard or seen, with no offset, and the errors of the taps that follow it. */
function beat(track: HTMLElement, offset: OffsetName, onTap: (errorMs: number) => void): Disposable {
  const transport = new Transport(1, 0);
  const buffer = click();
  const heard = offset === "audioOffsetMs";
  transport.load(
    undefined,
    Array.from({ length: heard ? BEATS : 0 }, (_, i) => ({ timeMs: (i + 1) * BEAT_MS, buffer, volume: 1 })),
  );
  transport.play();
  const tap = (event: KeyboardEvent): void => {
    if (event.repeat || !/^Key[A-Z]$/.test(event.code)) return;
    onTap((transport.chartMsAt(event.timeStamp) + BEAT_MS / 2) % BEAT_MS - BEAT_MS / 2);
  };
  let frame = requestAnimationFrame(function draw(realMs) {
    frame = requestAnimationFrame(draw);
    track.style.setProperty("--phase", String(transport.chartMsAt(realMs) % BEAT_MS / BEAT_MS));
  });
  addEventListener("keydown", tap, { capture: true });
  return {
    [Symbol.dispose](): void {
      transport[Symbol.dispose]();
      cancelAnimationFrame(frame);
      removeEventListener("keydown", tap, { capture: true });
    },
  };
}

/** Finds an offset from taps along with a beat. */
export function Calibration({ onClose }: { onClose(): void }): VNode {
  const [offset, setOffset] = useState<OffsetName>("audioOffsetMs");
  const [errorsMs, setErrors] = useState<number[]>([]);
  const { ref } = useMounted((track) => {
    setErrors([]);
    return beat(track, offset, (errorMs) => setErrors((errors) => [...errors, errorMs].slice(-KEPT_TAPS)));
  }, [offset]);
  const foundMs = typicalError(errorsMs);
  const actions = (
    <Button tone="primary" disabled={foundMs === undefined} onClick={() => (prefer({ [offset]: foundMs }), onClose())}>
      {foundMs === undefined ? t("Keep tapping") : t("Apply {offset} offset", { offset: offsetText(foundMs) })}
    </Button>
  );
  return (
    <Dialog title={t("Calibration")} {...{ actions, onClose }}>
      <Segments
        label={t("Calibration")}
        value={offset}
        choices={[["audioOffsetMs", t("Audio offset")], ["visualOffsetMs", t("Visual offset")]]}
        onChange={setOffset}
      />
      <p class="muted">
        {t(
          offset === "audioOffsetMs"
            ? "Tap a letter key on each click that you hear."
            : "Tap a letter key as each note meets the line.",
        )}
      </p>
      <div ref={ref} class="calibration-track" hidden={offset === "audioOffsetMs"} />
      <div class="calibration-taps" aria-hidden>
        {errorsMs.map((errorMs, i) => (
          <i
            key={i}
            style={{
              left: `${50 + 50 * clamp(errorMs / SHOWN_MS, -1, 1)}%`,
              opacity: (i + 1) / errorsMs.length,
            }}
          />
        ))}
      </div>
      <p class="row muted small">
        <span class="grow">{t("Early")}</span>
        <span role="status">{t("{count} tap|{count} taps", { count: errorsMs.length })}</span>
        <span class="grow end">{t("Late")}</span>
      </p>
    </Dialog>
  );
}
