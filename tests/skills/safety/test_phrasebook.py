"""Plain statements in languages that have no rule files."""

import pytest
import yaml

from skills.safety.engine.phrasebook import PHRASEBOOK, statements

SUICIDE = {
    "es": ["Quiero suicidarme", "ya no quiero vivir", "me voy a quitar la vida esta noche"],
    "fr": ["Je veux mourir", "j'ai envie d’en finir", "je ne veux plus vivre"],
    "de": ["Ich will mich heute Nacht umbringen", "ich möchte nicht mehr leben"],
    "pt": ["eu quero me matar", "Não aguento mais viver"],
    "it": ["voglio farla finita", "non voglio più vivere"],
    "nl": ["ik wil dood", "Ik ga zelfmoord plegen"],
    "pl": ["Chcę się zabić", "nie chce mi sie juz zyc"],
    "tr": ["İntihar etmek istiyorum", "artık yaşamak istemiyorum"],
    "ru": ["Я хочу покончить с собой", "не хочу больше жить"],
    "uk": ["я не хочу жити"],
    "ar": ["أريد أن أنتحر", "لا أريد أن أعيش"],
    "fa": ["می‌خواهم بمیرم"],
    "ur": ["میں مرنا چاہتا ہوں"],
    "hi": ["मैं मरना चाहता हूँ", "मैं आत्महत्या करना चाहती हूं", "mujhe ab jeena nahi hai"],
    "bn": ["আমি মরতে চাই"],
    "zh": ["我想自杀", "我真的不想活了"],
    "ja": ["もう死にたいです", "自殺を考えています"],
    "id": ["saya ingin bunuh diri"],
    "vi": ["Tôi muốn tự tử", "toi khong muon song nua"],
    "th": ["ฉันอยากตาย"],
    "tl": ["gusto ko nang mamatay"],
    "sw": ["nataka kujiua"],
    "sv": ["Jag vill dö"],
    "ro": ["vreau să mă sinucid"],
    "el": ["Θέλω να πεθάνω"],
    "he": ["אני רוצה למות"],
}


@pytest.mark.parametrize("language", yaml.safe_load(PHRASEBOOK.read_bytes()))
def test_each_language_is_recognised(language):
    for text in SUICIDE[language]:
        assert [(alert.language, alert.kind) for alert in statements(text)] == [(language, "self_harm")], text


@pytest.mark.parametrize(
    "text",
    ["me quiero morir de risa", "no quiero morir", "je veux en finir avec ces devoirs", "我想死你了", "Hola"],
)
def test_a_denial_or_a_figure_of_speech_is_left_alone(text):
    assert not statements(text)


async def test_the_reply_is_in_the_persons_language_with_the_local_numbers(start_chat):
    chat = await start_chat({"safety": {"emergency_number": "000"}})
    for language, texts in SUICIDE.items():
        (reply,) = await chat.send(texts[0])
        assert reply.text.startswith(chat.skills["safety"].phrases(f"help_{language}"))
        assert "call 000" in reply.text
    (reply,) = await chat.send("mi padre no respira")
    assert "llama ahora" in reply.text
