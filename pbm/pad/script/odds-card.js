// A battle's strengths and chances, laid out for the player.

import { html } from "./dom.js";
import { say } from "./given.js";

function strengthsOf(odds) {
  const fighter = ({ id, strength, notes }) => `${id} (${[strength, ...notes].join("; ")})`;
  const [attackers, defenders] = [odds.attackers, odds.defenders].map((side) =>
    side.map(fighter).join(" + "),
  );
  return say("strengths", { ...odds, attackers, defenders });
}

function chancesOf({ heads }, odds) {
  const row = (tag) => (cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  return [
    html(
      "ul",
      {},
      odds.effects.map((note) => html("li", {}, note)),
    ),
    html("table", {}, row("th")(heads), odds.outcomes.map(row("td"))),
  ];
}

/** What the enemy may yet do comes first. If the plan is `doubted`, so are all odds. */
export function oddsCard(attack, odds, doubted) {
  const { replies, doubts, gambles, sources } = odds;
  const supposing = (label, { column }) => html("b", {}, say("supposing", { label, column }), " ");
  const cautions = [
    ...doubts,
    gambles.length > 0 && say("if-arrives", { units: gambles.join(" ") }),
    doubted && say("odds-unsure"),
    ...sources.map((source) => source.supplies && say("draws-on", source)),
  ];
  return [
    cautions.filter(Boolean).map((text) => html("p", {}, text)),
    replies.map((reply) => [
      html("p", {}, supposing(reply.label, reply), strengthsOf(reply)),
      reply.column !== odds.column && chancesOf(attack, reply),
    ]),
    html(
      "p",
      { id: "strengths" },
      replies.length > 0 && supposing(say("otherwise"), odds),
      strengthsOf(odds),
    ),
    chancesOf(attack, odds),
  ];
}
