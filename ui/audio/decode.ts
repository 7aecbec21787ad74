import { soundFormatOf } from "../../runtime/core/sound_format.ts";
import type { DecodedMp3 } from "../mp3_worker.ts";
import { audio } from "./output.ts";

/** The worker answers in the order that it is asked. */
const waiting: PromiseWithResolvers<DecodedMp3>[] = [];
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker("mp3_worker.js", { type: "module" });
  started.onmessage = ({ data }: MessageEvent<DecodedMp3>) => waiting.shift()?.resolve(data);
  started.onerror = ({ message }) => {
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Error(message));
  };
  return started;
}

/** Engines trim different amounts from the start of an MP3, 25 ms apart, so one decoder reads it everywhere. */
async function decodeMp3(bytes: ArrayBuffer): Promise<AudioBuffer> {
  const answer = Promise.withResolvers<DecodedMp3>();
  waiting.push(answer);
  (worker ??= startWorker()).postMessage(bytes, [bytes]);
  const { channels, sampleRate } = await answer.promise;
  if (!channels[0]?.length) throw new Error("it is not MP3, Ogg or WAV audio");
  const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: channels.length, sampleRate });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

/** Decodes a sound by its content, whatever its name says. */
export function decodeAudio(bytes: ArrayBuffer): Promise<AudioBuffer> {
  // Every engine decodes the other formats to the same samples.
  return (soundFormatOf(new Uint8Array(bytes)) ?? "mp3") === "mp3" ? decodeMp3(bytes) : audio.decodeAudioData(bytes);
}
