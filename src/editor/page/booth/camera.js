// The webcam: opening it at its best size, and taking a still.

/** More than any webcam gives, so that the browser picks its largest mode. */
const BEST = { width: { ideal: 4096 }, height: { ideal: 3072 }, resizeMode: "none" };
const JPEG_QUALITY = 0.93;

/** @typedef {"refused" | "busy" | "absent"} Failure */
/** @typedef {{ blob: Blob, width: number, height: number }} Still */

/**
 * @param {string} [deviceId] Without it, the camera that faces the user.
 * @returns {Promise<MediaStream | Failure>}
 */
export async function openCamera(deviceId) {
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "user" };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...BEST, ...which } });
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (["NotAllowedError", "SecurityError"].includes(name)) return "refused";
    return ["NotReadableError", "AbortError"].includes(name) ? "busy" : "absent";
  }
}

/** @param {MediaStream | undefined} stream */
export function closeCamera(stream) {
  stream?.getTracks().forEach((track) => track.stop());
}

/**
 * The camera after this one, if there is another.
 * @param {MediaStream} stream
 */
export async function nextCamera(stream) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
  const present = ids.indexOf(stream.getVideoTracks()[0].getSettings().deviceId ?? "");
  return ids.length > 1 ? ids[(present + 1) % ids.length] : undefined;
}

/**
 * The whole frame as the camera sees it. Only the style sheet mirrors the video.
 * @param {HTMLVideoElement} video
 * @param {HTMLCanvasElement} canvas Shows the still at once, while it is being compressed.
 * @returns {Promise<Still | undefined>}
 */
export async function takeStill(video, canvas) {
  const { videoWidth: width, videoHeight: height } = video;
  Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(video, 0, 0);
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  return blob ? { blob, width, height } : undefined;
}
