// One connection to a relay, for platform/browser/relay.go.

import mqtt from "mqtt";

// A packet's room for its topic and header, beside the data.
const envelope = 1024;

// hear is called with "opened", "lost", or "received" and a message. It throws
// at an address that is none, or that the browser forbids outright.
quadrille.relay = (address, topics, maxMessage, keptSeconds, hear, willTopic, willData, willKept) => {
  const url = new URL(address);
  if (url.protocol !== "ws:" && url.protocol !== "wss:") throw new Error(`${address} is not a WebSocket`);
  const keeping = (retain) => ({ retain, properties: retain ? { messageExpiryInterval: keptSeconds } : {} });
  const client = mqtt.connect(url.href, {
    protocolVersion: 5,
    reconnectPeriod: 0,
    keepalive: 10,
    timerVariant: "worker", // a hidden tab's own timers can be a minute late
    properties: { maximumPacketSize: maxMessage + envelope },
    will: willTopic ? { topic: willTopic, payload: willData, ...keeping(willKept) } : undefined,
    // The library's own way drops the brackets of an IPv6 address.
    transformWsUrl: () => url.origin + url.pathname + url.search,
  });
  const lost = () => hear("lost");
  client.on("close", lost).on("error", lost).on("disconnect", lost);
  client.on("connect", () => client.subscribe(topics, (refused) => hear(refused ? "lost" : "opened")));
  client.on("message", (topic, data, { retain }) => data.length <= maxMessage && hear("received", topic, data, retain));
  return {
    publish: (topic, data, kept) => client.publish(topic, data, keeping(kept)),
    close() {
      hear = () => {};
      // What has been published goes out first. With no farewell, the will follows.
      setTimeout(() => client.end(true));
    },
  };
};
