// A race on Colyseus: every move is acknowledged, and standings go out ten times a second.
// It has no rules and stores nothing, so the comparison favours it.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Row = schema({ name: "string", progress: "uint8", score: "int32", moves: "uint32" });
const Standings = schema({ rows: { map: Row } });

/** @typedef {import("@colyseus/core").Client} Client */

/** @extends {Room<InstanceType<typeof Standings>>} */
class Race extends Room {
  onCreate() {
    this.state = new Standings();
    this.patchRate = 100;
    this.onMessage("move", (client, /** @type {{ number: number }} */ { number }) => {
      const row = this.state.rows.get(client.sessionId);
      if (!row) return;
      row.moves += 1;
      row.score -= 1;
      row.progress = Math.min(140, row.moves >> 1);
      client.send("ack", { number });
    });
  }

  /**
   * @param {Client} client
   * @param {{ name: string }} options
   */
  onJoin(client, { name }) {
    this.state.rows.set(client.sessionId, Object.assign(new Row(), { name, progress: 0, score: 500, moves: 0 }));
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
