import { type Problem, problemsOf } from "../../runtime/core/problem.ts";
import { type ChartSounds, loadChartSounds } from "../audio/hit_sounds.ts";
import { loadMusic, type OpenChart } from "../host/songs.ts";
import { causeOf } from "../text/refusals.ts";
import { t } from "../text/translate.ts";

/** Everything that a chart sounds like. */
export interface Soundtrack {
  readonly music: AudioBuffer | undefined;
  readonly sounds: ChartSounds;
  /** Why it is silent. */
  readonly problems: Problem[];
}

/** Loads a chart's sound. What cannot be loaded is silence, with a notice. */
export async function loadSoundtrack(open: OpenChart): Promise<Soundtrack> {
  const file = open.chart.audioFile;
  let message = file ? t("The audio file “{file}” is missing: playing in silence", { file }) : undefined;
  const [music, sounds] = await Promise.all([
    loadMusic(open).catch((error: unknown) => {
      message = t("Cannot play “{file}” ({cause}): playing in silence", { file, cause: causeOf(problemsOf(error)[0]) });
      return undefined;
    }),
    loadChartSounds(open),
  ]);
  // A chart that is made of keysounds needs no audio file.
  const heard = music || sounds.timed.length > 0 ||
    sounds.hits.some(({ length }) => length > 0) && !/\.\w+$/.test(file);
  message ??= t("This chart has no audio: playing in silence");
  return { music, sounds, problems: heard ? [] : [{ severity: "warning", code: "NoAudio", message }] };
}
