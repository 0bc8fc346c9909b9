"""What an operator sets under `connectors.telegram`."""

import hashlib
import re
from collections.abc import Mapping

from pydantic import Field, field_validator

from connectors.wording import phrases_of
from dialogue.languages import Language
from dialogue.phrases import Phrases
from dialogue.yamlfile import Strict

_USER = re.compile(r"-?\d+|@?[A-Za-z]\w*")


class Sentences(Strict):
    unsupported: str = "I can read only text and files. Please type your message."
    """After a sticker, a picture, a voice note and the like."""
    file_too_large: str = "{file} is too large: Telegram lets me fetch up to {limit} MB. Please split it."
    """After an upload that is past Telegram's limit."""
    file_not_fetched: str = "I couldn't fetch {file} from Telegram. Please send it again."
    """After an upload that could not be downloaded."""
    file_not_sent: str = "I couldn't send {file} through Telegram, which takes files of up to {limit} MB."
    """In place of a file that Telegram refuses, or that has expired."""
    not_allowed: str = "This assistant is private. To be let in, give its operator your id: {user}"
    """To somebody who is not among `allowed_users`."""
    too_busy: str = "Too many of your messages are waiting, so I skipped some. Please send them again later."
    """To somebody who sends far faster than they can be answered."""
    not_your_button: str = "That button is for somebody else. Mention me to start your own conversation."
    """To somebody who presses another person's button in a group."""
    forget_in_private: str = "Your data is private, so let's do that in a private chat."
    """After /forget in a group."""
    open_private_chat: str = "Continue in private"
    """The button that opens the private chat."""
    choice: str = "• {title}"
    """One choice, where buttons can't be shown."""

    def phrases(self, languages: Mapping[str, Language]) -> Phrases:
        return phrases_of("telegram", self.model_dump(), languages)


class TelegramSettings(Strict):
    token: str | None = Field(None, repr=False)
    """The bot's token, from @BotFather. Empty means off."""
    api_url: str = Field("https://api.telegram.org", pattern=r"^https?://[^\s/]+\S*$")
    """The Bot API server."""
    webhook_url: str | None = Field(None, pattern=r"^(https?://[^\s/]+\S*)?$")
    """The public address of this server, such as https://chat.example.org. Empty means long polling."""
    webhook_secret: str | None = Field(None, repr=False, pattern=r"^[A-Za-z0-9_-]{0,256}$")
    """What Telegram proves itself with. By default it is derived from the token."""
    allowed_users: list[str] | None = None
    """Numeric ids or @usernames of the only people who are answered. By default, everybody is."""
    replies: Sentences = Field(default_factory=Sentences)
    """The connector's own sentences."""

    @field_validator("token")
    @classmethod
    def _usable_in_an_address(cls, token: str | None) -> str:
        token = (token or "").strip()
        if not re.fullmatch(r"[\w:.-]*", token, re.ASCII):
            raise ValueError("should be the token alone, as @BotFather gave it: digits, a colon and letters")
        return token

    @field_validator("allowed_users", mode="before")
    @classmethod
    def _split_a_variable(cls, users: object) -> object:
        return str(users).replace(",", " ").split() if isinstance(users, str | int) else users

    @field_validator("allowed_users")
    @classmethod
    def _ids_or_names(cls, users: list[str] | None) -> list[str] | None:
        if users == []:  # An unset variable must not open the bot to everybody.
            raise ValueError("is empty; list somebody, or remove it to let everybody in")
        if not all(map(_USER.fullmatch, users or ())):
            raise ValueError('should hold only numeric ids and "@usernames"')
        return users and [user.removeprefix("@").lower() for user in users]

    @property
    def bot_key(self) -> str:
        """Tells one bot from another. It survives a change of token, and gives nothing away."""
        return _digest("bot", (self.token or "").partition(":")[0])[:12]

    @property
    def secret(self) -> str:
        return self.webhook_secret or _digest("webhook", self.token or "")

    def allows(self, user: int, username: str | None) -> bool:
        names = {str(user), (username or "").lower()}
        return self.allowed_users is None or not names.isdisjoint(self.allowed_users)


def _digest(purpose: str, text: str) -> str:
    return hashlib.sha256(f"{purpose} {text}".encode()).hexdigest()
