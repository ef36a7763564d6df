// Reads QR codes with the camera, for platform/browser/camera.go.

import decodeQR from "qr/decode.js";

// A long link's code has about a hundred squares a side, and each needs a few pixels.
const camera = { video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } } };

const rest = () => new Promise((done) => setTimeout(done, 100));

// read returns the text of a code in the picture's middle square, which is what the page shows.
function read(video, pen) {
  const { videoWidth: width, videoHeight: height } = video;
  const side = pen.canvas.width = pen.canvas.height = Math.min(width, height);
  try {
    pen.drawImage(video, (side - width) / 2, (side - height) / 2);
    return decodeQR(pen.getImageData(0, 0, side, side));
  } catch {
    return ""; // there is no picture yet, or no code in it
  }
}

// scanner resolves once video has left the page, and rejects if there is no camera to be had.
quadrille.scanner = async (video, hear) => {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const wanted = () => video.isConnected && !document.hidden;
  let last;
  for (; video?.isConnected; await rest()) {
    if (!wanted()) continue;
    const stream = await navigator.mediaDevices.getUserMedia(camera);
    const [track] = stream.getTracks();
    const stop = () => track.stop();
    document.addEventListener("visibilitychange", stop);
    Object.assign(video, { muted: true, playsInline: true, autoplay: true, srcObject: stream });
    // People expect a camera that faces them to be a mirror.
    video.style.scale = track.getSettings().facingMode === "environment" ? "" : "-1 1";
    for (; wanted() && stream.active; await rest()) {
      const text = read(video, pen);
      if (text && text !== last) hear(last = text);
    }
    document.removeEventListener("visibilitychange", stop);
    stop();
  }
};
