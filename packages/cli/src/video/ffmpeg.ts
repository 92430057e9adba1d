import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const HOW_TO_GET =
  'Install ffmpeg 5.1 or later: `sudo apt install ffmpeg`, `brew install ffmpeg`, `winget install ffmpeg`, or from https://ffmpeg.org/download.html';
/** The first errors name the cause, and a damaged clip may have thousands more. */
const MAX_ERRORS = 2;

/** Without these flags, converting to RGB and back shifts every colour by a level or two. */
export const EXACT_SCALING = 'flags=bicubic+accurate_rnd+full_chroma_int+full_chroma_inp';

/** With these options no frame is dropped or repeated, and timestamps count microseconds. */
export const AS_TIMED = ['-fps_mode', 'passthrough', '-enc_time_base', '1:1000000'];

/** ffmpeg would take a bare name that starts with a dash for an option, and one with a colon for a protocol. */
export const urlOf = (path: string): string => `file:${resolve(path)}`;

/** A playlist may name other inputs, which must be files too. */
export const inputOf = (path: string): string[] => ['-protocol_whitelist', 'file', '-i', urlOf(path)];

/** The user has no ffmpeg that will do, which is no fault of the clip. */
export class MissingFfmpeg extends Error {}

export interface Running {
  /** Its standard streams, and a fourth that ffmpeg knows as `pipe:3`. */
  child: ChildProcessWithoutNullStreams;
  /** Rejects if it fails. Otherwise it gives the errors that it got over, which are usually none. */
  ended: Promise<string>;
}

/** Starts the user's ffmpeg or ffprobe, which `signal` kills. */
export function launch(program: 'ffmpeg' | 'ffprobe', args: string[], signal: AbortSignal): Running {
  const child = spawn(program, ['-loglevel', 'repeat+error', ...args], {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    signal,
    killSignal: 'SIGKILL',
    env: { ...process.env, AV_LOG_FORCE_NOCOLOR: '1' },
  });
  // A write to a program that has failed breaks the pipe, and `ended` has the better message.
  child.stdin.on('error', () => {});

  const urls = args.filter((arg) => arg.startsWith('file:'));
  const errors = new Set<string>();
  createInterface(child.stderr).on('line', (line) => {
    // Two frames with one timestamp are no fault in a stream of raw pixels.
    if (errors.size === MAX_ERRORS || line.includes('non monotonically increasing dts')) return;
    const plain = urls.reduce((text, url) => text.replace(`${url}: `, ''), line);
    if (plain) errors.add(plain.replace(/^(\[[^\]]*\] )+|\.$/g, ''));
  });

  const ended = new Promise<string>((succeed, fail) => {
    child.on('error', (error: NodeJS.ErrnoException) =>
      fail(
        error.code === 'ENOENT' ? new MissingFfmpeg(`${program} is not on the PATH. ${HOW_TO_GET}`) : error,
      ),
    );
    child.on('close', (status, killer) => {
      const said = [...errors].join('; ');
      if (status === 0) succeed(said);
      else if (said.includes("option 'fps_mode'"))
        fail(new MissingFfmpeg(`ffmpeg is too old. ${HOW_TO_GET}`));
      else fail(new Error(said || `${program} ended with ${killer ?? `status ${status}`}`));
    });
  });
  // It may fail while the caller waits for something else.
  ended.catch(() => {});
  return { child, ended };
}
