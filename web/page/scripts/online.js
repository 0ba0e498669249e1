// Opens WebSockets to the relay for the game. The Rust half is src/online/socket/page.rs.

import { setAddress } from "./history.js";

/**
 * A socket is closed when more messages than this wait. The game reads them all in each frame, so it must have stopped.
 */
const MOST_WAITING = 4000;

/** @typedef {{ socket: WebSocket, unsent: Uint8Array<ArrayBuffer>[], received: Uint8Array[] }} Line */

/** @type {Map<number, Line>} */
const lines = new Map();
let opened = 0;

// Hiding the tab closes its sockets. A hidden tab runs no frames, and this way the other players learn of that at once.
document.addEventListener("visibilitychange", () => document.hidden && lines.forEach(({ socket }) => socket.close()));

export const online = {
  /** @param {string} address */
  open(address) {
    /** @type {Line} */
    let line;
    try {
      line = { socket: new WebSocket(address), unsent: [], received: [] };
    } catch (error) {
      // Only a security error is reported. An address that is refused for any other reason acts like a relay that is
      // not there.
      return error instanceof DOMException && error.name === "SecurityError" ? undefined : ++opened;
    }
    const { socket, unsent, received } = line;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => unsent.splice(0).forEach((message) => socket.send(message));
    socket.onmessage = ({ data }) => received.push(new Uint8Array(data)) > MOST_WAITING && socket.close();
    lines.set(++opened, line);
    return opened;
  },

  /**
   * @param {number} number
   * @param {Uint8Array} message It lies in the game's memory, and so is copied.
   */
  send(number, message) {
    const line = lines.get(number);
    if (line?.socket.readyState === WebSocket.CONNECTING) line.unsent.push(message.slice());
    if (line?.socket.readyState === WebSocket.OPEN) line.socket.send(message.slice());
  },

  /** @param {number} number */
  receive: (number) => lines.get(number)?.received.shift(),
  /** @param {number} number */
  isClosed: (number) => (lines.get(number)?.socket.readyState ?? WebSocket.CLOSED) >= WebSocket.CLOSING,

  /** @param {number} number */
  close(number) {
    lines.get(number)?.socket.close();
    lines.delete(number);
  },

  /** @param {string} relay */
  mayBeForbidden: (relay) => location.protocol === "https:" && relay.startsWith("ws://"),

  isHidden: () => document.hidden,
  /** @param {string} fragment */
  showInAddress: (fragment) => setAddress(location.pathname + location.search + fragment),

  ownRelay: () => (document.documentElement.dataset.relay === "own" ? new URL(".", location.href).href : undefined),
};
