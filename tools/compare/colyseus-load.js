// What `spider-tools load --json` does, for the Colyseus server: the same schedule and output.
// Arguments: URL PLAYERS ROOM_SIZE RATE SPREAD WARM_UP_SECS SECS SHARE_OF_MOVES_THAT_GAIN

import { setTimeout as sleep } from "node:timers/promises";
import { Client, Protocol } from "colyseus.js";

const [url, ...numbers] = process.argv.slice(2);
const [players, roomSize, rate, spread, warmUp, seconds, gainShare] = numbers.map(Number);
const client = new Client(url);
let measuredFrom = Infinity;
let measuredTo = Infinity;
let sent = 0;
let gained = 0;
/** @type {number[]} */
const latencies = [];
/** @type {number[]} */
const roundTrips = [];

/**
 * Moves on a fixed schedule, and times each move from when it was due.
 * @param {import("colyseus.js").Room} room
 * @param {number} seat
 * @returns {Promise<void>}
 */
async function play(room, seat) {
  /** @type {Map<number, { due: number, made: number }>} */
  const timings = new Map();
  room.onMessage("ack", (/** @type {{ number: number }} */ { number }) => {
    const timing = timings.get(number);
    if (!timing) return;
    timings.delete(number);
    latencies.push(performance.now() - timing.due);
    roundTrips.push(performance.now() - timing.made);
  });
  // Decoding every patch would make this program, and not the server, the bottleneck.
  const { ws } = /** @type {{ ws: WebSocket }} */ (/** @type {unknown} */ (room.connection.transport));
  const decode = ws.onmessage;
  ws.onmessage = (event) => {
    if (new Uint8Array(event.data)[0] !== Protocol.ROOM_STATE_PATCH) decode?.call(ws, event);
  };

  const offset = ((2 * seat - (roomSize - 1)) / Math.max(1, roomSize - 1)) * (spread / 100);
  const pause = 1000 / (rate * (1 + offset));
  for (let number = 1, due = performance.now() + pause * Math.random(); due < measuredTo; number++, due += pause) {
    // Node's timers can fire early, which would make a latency negative.
    while (performance.now() < due) await sleep(due - performance.now());
    const gains = Math.random() < gainShare;
    if (due >= measuredFrom) {
      sent += 1;
      gained += Number(gains);
      timings.set(number, { due, made: performance.now() });
    }
    room.send("move", { number, move: "8>7:1", gains });
  }
}

let roomId = "";
for (let number = 0; number < players; number++) {
  const options = { name: `Load ${number + 1}` };
  const room = await (number % roomSize === 0 ? client.create("race", options) : client.joinById(roomId, options));
  roomId = room.roomId;
  void play(room, number % roomSize);
}

measuredFrom = performance.now() + 1000 * warmUp;
measuredTo = measuredFrom + 1000 * seconds;
for (let second = 0; second <= seconds; second++) {
  await sleep(Math.max(0, measuredFrom + 1000 * second - performance.now()));
  console.log(JSON.stringify({ second, sent, acked: latencies.length }));
}
await sleep(1000);
/** @type {(times: number[], share: number) => number} */
const quantile = (times, share) => times.sort((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const times = { p50_ms: quantile(latencies, 0.5), p99_ms: quantile(latencies, 0.99), round_trip_ms: quantile(roundTrips, 0.5) };
console.log(JSON.stringify({ sent, gains: gained, acked: latencies.length, ...times }));
process.exit();
