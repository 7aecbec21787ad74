/** By how a file starts. Prism, like osu!, plays a sound whatever its extension says. Some MP3s start with padding. */
const SIGNATURES = { wav: /^RIFF....WAVE/s, ogg: /^OggS/, flac: /^fLaC/, mp3: /^\0*(?:ID3|\xff[\xe0-\xff])/ };
/** More than the longest frame of an MP3. */
const GLANCE_BYTES = 4096;
/** A WAV file of no samples has only these. */
const WAV_HEADER_BYTES = 46;

/** The end of the sentence about a file of none of the formats that a skin may hold. */
export const NOT_A_SOUND = "it is not a WAV, Ogg or MP3 sound";

/** The format of a sound, if it can be told. */
export function soundFormatOf(bytes: Uint8Array): string | undefined {
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, GLANCE_BYTES));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

/** Whether a file is empty or only a header, which is how skins silence a sound. */
export function isSilence(bytes: Uint8Array): boolean {
  return bytes.length === 0 || (bytes.length <= WAV_HEADER_BYTES && soundFormatOf(bytes) !== undefined);
}
