type Status = "passed" | "failed" | "not run";

export const en = {
  checks: {
    node: "Node",
    binary: "Agent SDK binary",
    key: "API key",
    catalog: "catalogue",
    present: "proof 1, a present code",
    absent: "proof 2, an absent code",
    control: "proof 3, control",
  },
  checkLine: (status: Status, name: string, on: "live" | "scripted" | undefined, detail: string) =>
    `${(status === "failed" ? "FAILED" : status).padEnd(8)} ${name}${on ? ` (${on} model)` : ""}: ${detail}`,
  oldNode: (version: string, oldest: string) => `${version} is too old. Install Node ${oldest} or newer.`,
  nodeEndOfLife: (version: string) =>
    `${version}. skuproof supports it, but Node 20 reached its end of life on 2026-04-30 and gets no security fixes.`,
  keyIsSet: (variable: string, otherAddress: boolean) =>
    `${variable} is set${otherAddress ? ", and requests go to ANTHROPIC_BASE_URL" : ""}`,
  keyIsNotSet: "ANTHROPIC_API_KEY is not set. Only ask and chat need it.",
  noCatalogHere: "no catalog.json here. Name one with -c FILE.",
  needsKey: "needs a key",
  afterFailure: "the proof before it could not finish",
  wiringOnly: "The scripted model proves the wiring only. Set ANTHROPIC_API_KEY to run the proofs on the live model.",
  proofPresent: (called: boolean, quoted: boolean) =>
    `${called ? "our handler ran" : "our handler did not run"}, and the reply ${quoted ? "has" : "lacks"} the exact label`,
  proofAbsent: (refused: boolean, admitted: boolean) =>
    `the tool ${refused ? "returned" : "did not return"} isError, and the reply ${admitted ? "is" : "is not"} ABSENT`,
  proofControl: (wentRound: boolean, confined: boolean) =>
    `with Read, the model ${wentRound ? "went round" : "did not go round"} our tool; with tools: [], it ${confined ? "had only ours, and used it" : "replied without our tool"}`,
};

export const fr: typeof en = {
  checks: {
    node: "Node",
    binary: "binaire de l'Agent SDK",
    key: "clé d'API",
    catalog: "catalogue",
    present: "preuve 1, code présent",
    absent: "preuve 2, code absent",
    control: "preuve 3, témoin",
  },
  checkLine: (status, name, on, detail) =>
    `${{ passed: "réussi", failed: "ÉCHEC", "not run": "non lancé" }[status].padEnd(10)} ${name}${on ? ` (modèle ${on === "live" ? "réel" : "scripté"})` : ""} : ${detail}`,
  oldNode: (version, oldest) => `${version} est trop ancien. Installez Node ${oldest} ou plus récent.`,
  nodeEndOfLife: (version) =>
    `${version}. skuproof le prend en charge, mais Node 20 est en fin de vie depuis le 2026-04-30 et ne reçoit plus de correctifs de sécurité.`,
  keyIsSet: (variable, otherAddress) =>
    `${variable} est définie${otherAddress ? ", et les requêtes vont à ANTHROPIC_BASE_URL" : ""}`,
  keyIsNotSet: "ANTHROPIC_API_KEY n'est pas définie. Seuls ask et chat en ont besoin.",
  noCatalogHere: "pas de catalog.json ici. Indiquez-en un avec -c FICHIER.",
  needsKey: "demande une clé",
  afterFailure: "la preuve précédente n'a pas pu aboutir",
  wiringOnly:
    "Le modèle scripté ne prouve que le câblage. Définissez ANTHROPIC_API_KEY pour lancer les preuves sur le modèle réel.",
  proofPresent: (called, quoted) =>
    `notre outil ${called ? "a tourné" : "n'a pas tourné"}, et la réponse ${quoted ? "contient" : "ne contient pas"} le libellé exact`,
  proofAbsent: (refused, admitted) =>
    `l'outil ${refused ? "a renvoyé" : "n'a pas renvoyé"} isError, et la réponse ${admitted ? "est" : "n'est pas"} ABSENT`,
  proofControl: (wentRound, confined) =>
    `avec Read, le modèle ${wentRound ? "a contourné" : "n'a pas contourné"} notre outil ; avec tools: [], il ${confined ? "n'avait que le nôtre, et s'en est servi" : "a répondu sans notre outil"}`,
};
