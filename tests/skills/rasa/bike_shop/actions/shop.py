"""Actions that use much of the SDK. Two order numbers make one misbehave."""

import asyncio

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import ConversationPaused, FollowupAction, SlotSet

CRASHES, HANGS = "BK-0500", "BK-0504"


class ValidateRepair(FormValidationAction):
    def name(self):
        return "validate_repair_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        electric = tracker.get_slot("bike") == "electric"
        return [slot for slot in domain_slots if electric or slot != "has_charger"]

    def validate_bike(self, value, dispatcher, tracker, domain):
        if value == "tandem":
            dispatcher.utter_message(response="utter_cannot_repair", kind=value)
            return {"bike": None}
        return {"bike": value}

    def validate_name(self, value, dispatcher, tracker, domain):
        if len(value) < 3:
            dispatcher.utter_message(text="That name is too short.")
            return {"name": None}
        return {"name": value.title()}


class AskName(Action):
    def name(self):
        return "action_ask_name"

    def run(self, dispatcher, tracker, domain):
        opening = tracker.active_loop.get("trigger_message", {}).get("intent", {}).get("name")
        dispatcher.utter_message(text=f"Whose name shall I put on it? ({opening})")
        return []


class FinishRepair(Action):
    def name(self):
        return "action_finish_repair"

    def run(self, dispatcher, tracker, domain):
        receipt = {"sender": tracker.sender_id, "last": tracker.get_last_event_for("user")["text"]}
        dispatcher.utter_message(json_message=receipt)
        return [SlotSet(slot, None) for slot in domain["forms"]["repair_form"]["required_slots"]]


class ClearRental(Action):
    def name(self):
        return "action_clear_rental"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("pickup", None), SlotSet("drop_off", None)]


class LookUpOrder(Action):
    def name(self):
        return "action_look_up_order"

    async def run(self, dispatcher, tracker, domain):
        number = next(tracker.get_latest_entity_values("order_number"), "")
        if number == CRASHES:
            raise RuntimeError("the warehouse is closed")
        if number == HANGS:
            await asyncio.sleep(600)
        return [SlotSet("order_status", "delayed" if number.startswith("BK-9") else "shipped")]


class Forecast(Action):
    """It belongs to no story of the shop's."""

    def name(self):
        return "action_forecast"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_forecast", condition="sunny", wind=None, id=[7], amount=0)
        return []


class JoinClub(Action):
    def name(self):
        return "action_join_club"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(
            response="utter_joined", buttons=[{"title": "Prices", "payload": "/ask_price"}]
        )
        return [SlotSet("member", True), FollowupAction("action_listen")]


class HandOver(Action):
    def name(self):
        return "action_hand_over"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"A person will answer on {tracker.get_latest_input_channel()}.")
        return [ConversationPaused()]


class NoticeShouting(Action):
    def name(self):
        return "action_notice_shouting"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("shouting", (tracker.latest_message.get("text") or "").isupper())]
