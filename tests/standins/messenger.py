"""Meta's Send and Conversations APIs, and people writing to the Page."""

import hmac
import itertools
import json
import time
from collections import defaultdict

from tests.standins.platform import Platform, Result, wait_for

PAGE, PAGE_TOKEN, APP_SECRET, VERIFY_TOKEN = "1001", "stand-in-page-token", "stand-in-app-secret", "stand-in-verify"
DAY = 24 * 3600


def error(code, subcode=None):
    return Result({"error": {"message": "stand-in", "code": code, "error_subcode": subcode}}, 400)


class Messenger(Platform):
    def __init__(self):
        super().__init__()
        self.sent, self.typing, self.last_heard = defaultdict(list), set(), {}
        self.fields = ["messages", "messaging_postbacks", "message_echoes"]
        self.conversations, self.shows_conversations = defaultdict(list), True
        self._numbers = itertools.count(2001)

    def environment(self):
        return {
            "MESSENGER_API_URL": f"{self.url}/v27.0",
            "MESSENGER_PAGE_TOKEN": PAGE_TOKEN,
            "MESSENGER_APP_SECRET": APP_SECRET,
            "MESSENGER_VERIFY_TOKEN": VERIFY_TOKEN,
        }

    def person(self):
        return str(next(self._numbers))

    def event(self, person, *, age=0, **fields):
        at = self.last_heard[person] = time.time() - age
        return {"sender": {"id": person}, "recipient": {"id": PAGE}, "timestamp": int(at * 1000), **fields}

    def write(self, person, text=None, *, age=0, **fields):
        message = {"mid": f"m_{next(self._numbers)}", **({"text": text} if text else {}), **fields}
        self._keep(person, person, text, time.time() - age)
        return self.event(person, age=age, message=message)

    def post(self, body, secret=APP_SECRET):
        signature = secret and {
            "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()
        }
        return self.bot.post("/messenger/webhook", content=body, headers=signature).status_code

    def body(self, *entries):
        """As Meta writes it, with Korean escaped."""
        batch = {"object": "page", "entry": [{"id": PAGE, "messaging": events} for events in entries]}
        return json.dumps(batch, separators=(",", ":")).encode()

    def send(self, *events):
        assert self.post(self.body(events)) == 200

    def ask(self, person, text=None, **fields):
        before = len(self.sent[person])
        self.send(self.write(person, text, **fields))
        return wait_for(lambda: self.replies(person)[before:])[0]

    def replies(self, person):
        return [message["text"] for message in self.sent[person]]

    def echo(self, person):
        """Of the latest message to this person."""
        said = self.sent[person][-1] | {"is_echo": True, "mid": f"m_{next(self._numbers)}"}
        self.send(self.event(PAGE, recipient={"id": person}, message=said))

    def carry_out(self, call):
        if call.token != PAGE_TOKEN:
            return error(190)
        if (
            call.arguments.get("appsecret_proof")
            != hmac.new(APP_SECRET.encode(), call.token.encode(), "sha256").hexdigest()
        ):
            return error(100)
        if call.method == "me/subscribed_apps":
            return Result({"data": [{"subscribed_fields": self.fields}]})
        if call.method == "me/conversations":
            latest = self.conversations[call.arguments.get("user_id")][::-1][:20]
            return Result({"data": [{"messages": {"data": latest}}]}) if self.shows_conversations else error(200)
        person = call.arguments["recipient"]["id"]
        if refusal := self._refusal(person, call.arguments):
            self.refusals.append(refusal)
            return refusal
        (self.typing.add if call.arguments.get("sender_action") == "typing_on" else self.typing.discard)(person)
        if "message" in call.arguments:
            self.sent[person].append(call.arguments["message"])
            self._keep(person, PAGE, call.arguments["message"]["text"], time.time())
        return Result({"recipient_id": person})

    def _keep(self, person, sender, text, at):
        created = time.strftime("%Y-%m-%dT%H:%M:%S+0000", time.gmtime(at))
        self.conversations[person].append({"from": {"id": sender}, "message": text or "", "created_time": created})

    def _refusal(self, person, arguments):
        if time.time() - self.last_heard.get(person, 0) > DAY:
            return error(10, 2018278)
        if "sender_action" in arguments:
            return error(100) if "message" in arguments else None
        text, replies = arguments["message"]["text"], arguments["message"].get("quick_replies", [])
        fits = 0 < len(text.encode("utf-16-le")) <= 4_000 and len(replies) <= 13
        fits = fits and all(len(reply["title"]) <= 20 and len(reply["payload"]) <= 1_000 for reply in replies)
        return None if fits and "tag" not in arguments and arguments["messaging_type"] == "RESPONSE" else error(100)
