// A race on Colyseus, which acknowledges every move. It has no rules and stores nothing, so the
// comparison favours it. With the argument `steady`, standings go out ten times a second. With
// `matched`, a change of place goes out within 100 ms, and anything else within 500 ms, as ours do.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Row = schema({ name: "string", place: "uint8", progress: "uint8", score: "int32", moves: "uint32" });
const Standings = schema({ rows: { map: Row } });
const isMatched = process.argv[2] === "matched";

/** @typedef {import("@colyseus/core").Client} Client */

/** @extends {Room<InstanceType<typeof Standings>>} */
class Race extends Room {
  /** @type {NodeJS.Timeout | undefined} */
  soon;

  onCreate() {
    this.state = new Standings();
    this.patchRate = isMatched ? 490 : 100;
    this.onMessage("move", (client, /** @type {{ number: number, gains: boolean }} */ { number, gains }) => {
      const row = this.state.rows.get(client.sessionId);
      if (!row) return;
      row.moves += 1;
      row.score -= 1;
      if (gains) this.gain(row);
      client.send("ack", { number });
    });
  }

  /**
   * Of two with the same progress, whoever had it first is ahead.
   * @param {InstanceType<typeof Row>} row
   */
  gain(row) {
    row.progress = Math.min(140, row.progress + 1);
    const passed = [...this.state.rows.values()].filter((it) => it.place < row.place && it.progress < row.progress);
    for (const rival of passed) rival.place += 1;
    row.place -= passed.length;
    if (!isMatched || passed.length === 0) return;
    this.soon ??= setTimeout(() => {
      this.soon = undefined;
      this.broadcastPatch();
    }, 90);
  }

  /**
   * @param {Client} client
   * @param {{ name: string }} options
   */
  onJoin(client, { name }) {
    const place = this.state.rows.size + 1;
    this.state.rows.set(client.sessionId, Object.assign(new Row(), { name, place, progress: 0, score: 500, moves: 0 }));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("race", Race);
await server.listen(0, "127.0.0.1");
const address = /** @type {import("node:net").AddressInfo | undefined} */ (transport.server?.address());
console.log(`listening on http://127.0.0.1:${address?.port}`);
// It ends with whoever started it.
process.stdin.on("end", () => process.exit()).resume();
