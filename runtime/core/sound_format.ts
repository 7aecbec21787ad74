/** By how a file starts. Browsers, like osu!, play a sound whatever its extension says. */
const SIGNATURES = { wav: /^RIFF....WAVE/s, ogg: /^OggS/, mp3: /^(?:ID3|\xff[\xe0-\xff])/ };

/** The end of the sentence about a file of none of these formats. */
export const NOT_A_SOUND = "it is not a WAV, Ogg or MP3 sound";

/** The extension that suits a sound, if it is of a format that a skin may hold. */
export function soundFormatOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
