// What comes into the game and goes out of it: links, files, downloads and the clipboard.

import { complain, send } from "./bridge.js";

/** The game's own limit, checked here so that a larger file is never read. */
const LARGEST_FILE_MIB = 128;
/** How long a browser may take to begin a download. */
const DOWNLOAD_MS = 60_000;
/** A phone offers to open a download by its type. */
const TYPES = { png: "image/png", svg: "image/svg+xml", gif: "image/gif", txt: "text/plain", zip: "application/zip" };

/**
 * @param {string} url
 * @returns {string} Its fragment, without what mail and chat escape in it.
 */
function fragmentOf(url) {
  const fragment = new URL(url).hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** @returns {string} */
export function address() {
  return `${location.href.split("#")[0]}#${fragmentOf(location.href)}`;
}

/**
 * @param {File} file
 * @param {boolean} toEdit
 */
async function openFile(file, toEdit) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
    return complain("fileTooLarge");
  }
  const contents = await file.arrayBuffer().catch(() => null);
  if (!contents) return complain("notAFile");
  send({ file: { name: file.name.toWellFormed?.() ?? file.name, toEdit } }, new Uint8Array(contents));
}

/** Kept, since Safari forgets a dialog whose element has been collected. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {{toEdit: boolean}} purpose */
export function askForFile({ toEdit }) {
  // A gamepad's button does not count as the player asking.
  if (navigator.userActivation?.isActive === false) {
    return complain("noGesture");
  }
  picker.value = "";
  picker.onchange = () => picker.files[0] && openFile(picker.files[0], toEdit);
  picker.click();
}

/** @param {string} label */
export function askForPaste(label) {
  const read = async () => navigator.clipboard.readText();
  read()
    .catch(() => "")
    .then((text) => text || prompt(label))
    .then((text) => text && send("text", text));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const type = TYPES[name.split(".").at(-1)] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * The older way comes first, since it also works over plain HTTP and in a frame.
 * @param {{text: string, label: string}} request
 */
export function copyText({ text, label }) {
  let isCopied = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (isCopied) return;
  const write = async () => navigator.clipboard.writeText(text);
  write().catch(() => {
    complain("noClipboard");
    prompt(label, text);
  });
}

/**
 * @param {undefined} _
 * @param {Uint8Array} png
 */
export function copyPicture(_, png) {
  const picture = new Blob([png], { type: TYPES.png });
  const write = async () => navigator.clipboard.write([new ClipboardItem({ [TYPES.png]: picture })]);
  write().catch(() => complain("noPictureClipboard"));
}

/**
 * @param {DataTransfer} data
 * @param {string} event What any text in it is sent as.
 */
function receive(data, event) {
  if (data.files.length > 0) openFile(data.files[0], false);
  else if (data.getData("text/plain")) send(event, data.getData("text/plain"));
}

export function watchArrivals() {
  addEventListener("hashchange", ({ newURL }) => {
    const code = fragmentOf(newURL);
    // A link that Back has only passed over is gone from the address by now.
    if (code && newURL === location.href) send("link", code);
  });
  addEventListener("paste", (event) => receive(event.clipboardData, "pasted"));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer, "text");
  });
}
