import { effect } from "@preact/signals";
import { preferences } from "../state/preferences.ts";

/** The page's one audio context. */
export const audio = new AudioContext({ latencyHint: "interactive" });

/** Where music goes, and where hit sounds do. */
export const buses = { music: new GainNode(audio), effects: new GainNode(audio) };

buses.music.connect(audio.destination);
buses.effects.connect(audio.destination);

// Squared, so that equal steps of a slider sound about equal.
effect(() => {
  const { masterVolume, musicVolume, effectsVolume } = preferences.value;
  buses.music.gain.value = (masterVolume * musicVolume) ** 2;
  buses.effects.gain.value = (masterVolume * effectsVolume) ** 2;
});

// An engine may keep a page silent until the player has pressed something.
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => audio.state === "running" || audio.resume().catch(() => {}), { capture: true });
}

/** How a sound is played. */
export interface Playback {
  readonly volume?: number;
  /** When, on the audio clock. 0 is now. */
  readonly atS?: number;
  /** Where in the sound to begin. */
  readonly fromS?: number;
  /** Its speed, and so its pitch. */
  readonly rate?: number;
  readonly bus?: GainNode;
}

/** Plays a sound once. */
export function playSound(
  buffer: AudioBuffer,
  { volume = 1, atS = 0, fromS = 0, rate = 1, bus = buses.effects }: Playback = {},
): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: rate });
  (volume === 1 ? source : source.connect(new GainNode(audio, { gain: volume }))).connect(bus);
  source.start(atS, fromS);
  return source;
}
