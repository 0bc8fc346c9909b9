"""The chat page and the widget, in Chromium."""

import io
import json
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from agent.config import Config
from tests.support.assistants import Server, write_config
from tests.support.browser import PHONE, Widget, serious_findings
from tests.support.widget_api import Visitor

SCRIPTS_CONFIG = Path(__file__).parents[2] / "conversations" / "config.yml"
KEPT = "JSON.parse(Object.values(localStorage)[0])"


def embedding(site, server, body=""):
    """A site with a strict content policy, and styles that would wreck a widget that they could reach."""
    (site.folder / "site.css").write_text("body { font-size: 40px } textarea, button { display: none }")
    (site.folder / "index.html").write_text(
        f"""<!doctype html><html lang="en"><title>Clinic</title>
        <meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="default-src 'self' {server.url}">
        <link rel="stylesheet" href="site.css"><script src="{server.url}/widget.js"></script>{body}"""
    )
    return site.origin


def test_the_four_skills_answer_and_a_consultation_outlives_a_crash(visit, tmp_path):
    skills = Config.load(SCRIPTS_CONFIG).file.data["skills"]
    with Server(write_config(tmp_path, skills, connectors={"web": {}})) as server:
        chat = visit(server.url)
        expect(chat.page.locator(".skills li")).to_have_count(5)
        chat.say("is 2(x+3) the same as 2x+6?")
        expect(chat.log.locator("[data-skill=math] math")).to_have_count(2)
        chat.say("proofread: I recieved your letter")
        expect(chat.log.locator("[data-skill=spelling] mark")).to_have_text(["recieved received"])
        chat.say("I am a 30 year old man and have had a sore throat since Monday")
        turns = chat.said.count()

        server.kill()
        expect(chat.page.get_by_text("Reconnecting…")).to_be_visible()
        chat.log.locator(".choices button").last.click()
        expect(chat.button("Try again")).to_be_visible()
        server.start()
        chat.wait()
        expect(chat.said).to_have_count(turns + 1)
        expect(chat.page.get_by_text("Reconnecting…")).to_be_hidden()
        expect(chat.replies.last).to_have_attribute("data-skill", "telemedicine")
        for _ in range(30):
            if chat.log.locator(".bars").count():
                break
            buttons = chat.log.locator(".choices button")
            buttons.filter(has_text=re.compile("^No")).or_(buttons.last).first.click()
            chat.wait()
        expect(chat.log.locator(".bars li").first).to_contain_text("%")

        chat.choose_from_menu("New conversation")
        chat.type("Let's write a fantasy story")
        expect(chat.button("Continue")).to_be_visible(timeout=600_000)  # The model may have to be fetched.
        expect(chat.replies.last).to_have_attribute("data-skill", "novel")


def test_every_block_is_drawn_accessibly_in_both_themes(chat):
    chat.say("/show blocks")
    chat.say("/show choose")
    expect(chat.log.locator(".bars li")).to_have_text(["Cold 62%runny nose", "Flu 20%"])
    expect(chat.log.locator("math mfrac msqrt")).to_have_text("2")
    expect(chat.log.locator("mark")).to_have_text("recieve receive")
    expect(chat.log.locator("td")).to_have_text(["Ann", "9", "<b>Bo</b>", "=1+1"])
    links = chat.log.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
    assert links == ["https://example.org/a_(b)", "https://example.org/cold"]
    assert chat.download("summary.txt") == b"rest and fluids"
    chat.say("my chest is crushing and my left arm is numb")
    expect(chat.log.locator(".urgent").first).to_contain_text("emergency")
    chat.button("Menu").click()
    chat.page.set_viewport_size({"width": 900, "height": 2000})
    assert serious_findings(chat.page) == []
    chat.page.emulate_media(color_scheme="dark")
    expect(chat.page.locator(".panel")).to_have_css("background-color", "rgb(20, 25, 29)")
    assert serious_findings(chat.page) == []


def test_an_emergency_result_looks_like_one_and_its_numbers_can_be_tapped(visit, tmp_path):
    skills = {"telemedicine": {}, "safety": {"emergency_number": "999 or 0800 123 456"}}
    with Server(write_config(tmp_path, skills, connectors={"web": {}})) as server:
        chat = visit(server.url)
        chat.say("my daughter has a fever")
        expect(chat.log.locator(".urgent")).to_have_count(0)
        chat.say("5 weeks")
        result = chat.log.locator('.urgent[data-skill="telemedicine"]')
        expect(result).to_contain_text("could be an emergency")
        links = result.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
        assert links == ["tel:999", "tel:0800123456"]


def test_markup_stays_text_and_formulas_lose_all_that_could_run(chat):
    typed = "<img src=x onerror=alert(1)> {name} =1+1"
    chat.say(f"/show echo {typed}")
    expect(chat.said).to_contain_text(typed)
    expect(chat.replies).to_contain_text(f"Echo: {typed}")
    chat.say("/show formulas")
    assert chat.log.locator("math").evaluate("math => math.outerHTML") == (
        '<math displaystyle="true"><mi>y</mi><mtext></mtext></math>'
    )
    expect(chat.log.locator(".formula code")).to_have_text("unclosed")
    expect(chat.log.locator("img")).to_have_count(0)


def test_a_reload_in_mid_reply_shows_it_once_with_the_history(chat, tmp_path):
    chat.say("/show choose")
    chat.press("Tea")
    chat.type(f"/show until {tmp_path}/done")
    expect(chat.log.locator(".draft")).to_have_text("Once upon")
    chat.page.reload()
    expect(chat.log.locator(".draft")).to_have_text("Once upon")
    expect(chat.said).to_have_text(["/show choose", "Tea", f"/show until {tmp_path}/done"])
    (tmp_path / "done").touch()
    expect(chat.replies.locator(".bubble")).to_have_text(["Which?", "Echo: tea it is", "Once upon a time."])
    expect(chat.said).to_have_count(3)
    expect(chat.log.locator(".draft, .choices")).to_have_count(0)
    expect(chat.page.get_by_text("Hello! How can I help?")).to_have_count(1)
    expect(chat.page.locator(".transcript [role=status]")).to_have_text(
        re.compile(r"^Showcase\s*Once upon a")
    )


def test_stop_ends_a_reply_that_is_being_written(chat, tmp_path):
    chat.type(f"/show until {tmp_path}/never")
    expect(chat.log.locator(".draft")).to_be_visible()
    chat.press("Stop")
    expect(chat.replies).to_contain_text("Stopped")


def test_failed_sends_are_retried_in_order_and_once(chat):
    def lose_the_response(route):
        route.fetch()
        route.abort()

    chat.page.route("**/messages", lose_the_response, times=1)
    with chat.page.expect_event("requestfailed", lambda request: request.url.endswith("/messages")):
        chat.say("/show echo arrived")
    chat.page.route("**/messages", lambda route: route.fulfill(status=429))
    chat.type("/show echo second")
    expect(chat.log.locator(".pending .said", has_text="second")).to_contain_text("Not sent")
    chat.page.unroute("**/messages")
    chat.button("Try again").last.click()
    expect(chat.replies.locator(".bubble")).to_have_text(["Echo: arrived", "Echo: second"])

    chat.page.route("**/messages", lambda route: route.abort())
    chat.type("/show echo kept")
    expect(chat.button("Try again")).to_be_visible()
    chat.page.unroute("**/messages")
    chat.page.reload()
    expect(chat.replies.locator(".bubble")).to_have_text(["Echo: arrived", "Echo: second", "Echo: kept"])


def test_enter_sends_nothing_while_korean_is_being_composed(chat):
    keyboard = chat.page.context.new_cdp_session(chat.page)
    chat.field.fill("/show echo 안")
    keyboard.send("Input.imeSetComposition", {"text": "녕", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "code": "Enter"})
    keyboard.send("Input.insertText", {"text": "녕"})
    chat.field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # As Safari sends it.
    expect(chat.field).to_have_value("/show echo 안녕")
    chat.field.press("Shift+Enter")
    chat.page.keyboard.type("x")
    chat.field.press("Enter")
    expect(chat.said).to_have_text(["/show echo 안녕\nx"])
    expect(chat.field).to_have_value("")


def test_files_go_up_and_come_back_and_what_is_too_big_is_kept_back(chat):
    def attach(name, content):
        with chat.page.expect_file_chooser() as chooser:
            chat.button("Attach a file").click()
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    attach("big.bin", bytes(2**20 + 1))
    expect(chat.page.get_by_role("alert")).to_have_text("big.bin is larger than 1 MB.")
    chat.type("x" * 20_001)
    expect(chat.page.get_by_role("alert")).to_contain_text("over 20,000 characters")
    expect(chat.field).to_have_value("x" * 20_001)
    attach("숙제.bin", bytes(range(256)))
    chat.say("please")
    expect(chat.replies).to_contain_text("Reversed: please")
    assert chat.download("거꾸로.bin") == bytes(range(256))[::-1]
    assert chat.download("숙제.bin") == bytes(range(256))


def test_conversations_can_be_begun_revisited_and_deleted_in_every_tab(chat, server):
    addresses = []
    chat.page.on("request", lambda request: addresses.append(request.url))
    expect(chat.field).to_be_focused()
    assert chat.page.evaluate("localStorage.length + sessionStorage.length") == 0
    chat.say("/show echo first")
    chat.choose_from_menu("New conversation")
    expect(chat.said).to_have_count(0)
    chat.say("/show echo second")
    chat.button("Menu").click()
    chat.page.locator(".popover button").last.click()
    expect(chat.said).to_have_text(["/show echo first"])
    other = Widget(chat.page.context.new_page())
    other.page.goto(server.url)
    expect(other.said).to_have_text(["/show echo first"])

    chat.choose_from_menu("Delete my data")
    chat.press("Export a copy first")
    assert b"echo second" in zipfile.ZipFile(io.BytesIO(chat.download("my-data.zip"))).read(
        "conversations.json"
    )
    chat.press("Yes, delete everything")
    for tab in chat, other:
        expect(tab.replies).to_have_text([re.compile("I have deleted everything")])
        expect(tab.said).to_have_count(0)
    kept = chat.page.evaluate(KEPT)
    assert len(kept["conversations"]) == 1
    assert not any(kept["token"] in address for address in addresses)


def test_a_long_history_is_loaded_a_part_at_a_time(chat, server):
    visitor = Visitor(server)
    visitor.send("/show echo 0").raise_for_status()
    with visitor.events(last=1) as events:
        for turn in (data["turn"] for name, data in events if name == "turn"):
            if turn == 105:
                break
            visitor.send(f"/show echo {turn}").raise_for_status()
    kept = {"token": visitor.token, "current": "main"}
    chat.page.evaluate("kept => localStorage[`parlour ${location.href}`] = JSON.stringify(kept)", kept)
    chat.page.reload()
    expect(chat.said).to_have_count(100)
    expect(chat.replies.last).to_be_in_viewport()
    chat.press("Show earlier messages")
    expect(chat.said).to_have_count(105)
    expect(chat.said.first).to_have_text("/show echo 0")


def test_one_tag_embeds_it_in_another_site_for_keyboard_use(visit, server, site):
    chat = visit(embedding(site, server))
    launcher, keyboard = chat.button("Chat with Parlour"), chat.page.keyboard
    expect(launcher).to_be_visible()
    keyboard.press("Tab")
    keyboard.press("Enter")
    keyboard.type("/show choose\n")
    expect(chat.button("Coffee")).to_be_visible()
    for key in "Shift+Tab", "Shift+Tab", "Enter":
        keyboard.press(key)
    expect(chat.replies.last).to_contain_text("Echo: coffee")
    expect(chat.field).to_be_focused()
    expect(chat.said.last).to_have_css("font-size", "15px")
    chat.say("/show blocks")
    assert chat.download("summary.txt") == b"rest and fluids"
    chat.page.reload()
    expect(chat.said).to_have_count(3)
    assert serious_findings(chat.page) == []
    chat.field.press("Escape")
    expect(launcher).to_be_focused()
    expect(chat.page.get_by_role("dialog")).to_be_hidden()


def test_an_unlisted_site_gets_no_widget_and_is_told_why(visit, server, site):
    page = visit(embedding(site, server).replace("localhost", "127.0.0.1")).page
    with page.expect_console_message(lambda message: "connectors.web.origins" in message.text):
        page.reload()
    expect(page.get_by_role("button")).to_have_count(0)


def test_it_fills_a_phone_and_nothing_spills_over(visit, server, site):
    chat = visit(embedding(site, server), **PHONE)
    chat.button("Chat with Parlour").tap()
    assert chat.page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    chat.say("/show blocks")
    chat.say(f"/show echo {'w' * 300}")
    expect(chat.button("Send")).to_be_in_viewport(ratio=1)
    assert chat.page.locator(".transcript").evaluate("part => part.scrollWidth <= part.clientWidth")
    assert serious_findings(chat.page) == []


def test_the_config_brands_and_rewords_it(visit, tmp_path, showcase, site):
    (tmp_path / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    web = {
        "title": "한빛 <의원>",
        "greeting": "무엇을 도와드릴까요?",
        "colour": "#ffd400",
        "logo": "logo.svg",
        "theme": "dark",
        "language": "ko",
        "remember": "tab",
        "labels": {"send": "보내기"},
        "origins": ["*"],
        "limits": {"upload_mb": 0},
    }
    with Server(showcase(tmp_path, web)) as server:
        chat = visit(server.url)
        expect(chat.page).to_have_title("한빛 <의원>")
        expect(chat.page.get_by_text("무엇을 도와드릴까요?")).to_be_visible()
        expect(chat.button("보내기")).to_have_css("background-color", "rgb(255, 212, 0)")
        expect(chat.page.locator(".logo img")).to_have_js_property("naturalWidth", 9)
        expect(chat.button("Attach a file")).to_have_count(0)
        chat.page.locator(".skill", has_text="Showcase").click()
        expect(chat.log.locator(".answered .bubble")).to_have_text("Showcase")
        assert chat.page.evaluate("localStorage.length") == 0
        assert serious_findings(chat.page) == []
        chat.page.goto(embedding(site, server, '<parlour-chat mode="inline"></parlour-chat>'))
        chat.say("/show echo inline")
        expect(chat.page.locator("parlour-chat")).to_have_count(1)


def test_a_double_click_answers_one_question(chat):
    chat.say("/show again")
    for clicks in 1, 2:
        chat.button("No").hover()  # The second time it is the next question's.
        chat.page.mouse.down(click_count=clicks)
        chat.page.mouse.up(click_count=clicks)
        chat.wait()
    chat.say("/show echo done")
    expect(chat.said).to_have_text(["/show again", "No", "/show echo done"])


def test_whom_to_call_is_shown_when_a_message_cannot_be_sent(chat):
    chat.say("/show echo hello")
    chat.page.route("**/messages", lambda route: route.fulfill(status=503))
    chat.type("is anybody there")
    expect(chat.log.locator(".numbers")).to_contain_text("In an emergency, call")
    chat.page.unroute("**/messages")
    chat.press("Try again")
    expect(chat.log.locator(".numbers")).to_have_count(0)


def test_an_alert_that_the_server_could_not_store_is_shown(visit, tmp_path, showcase):
    with Server(showcase(tmp_path, {"limits": {"messages_per_minute": 1}})) as server:
        chat = visit(server.url)
        chat.say("/show echo hello")
        chat.say("my face is drooping and my speech is slurred")
        expect(chat.replies.last).to_have_attribute("data-skill", "safety")


def test_a_draft_outlives_a_reload_and_the_menu_names_and_exports_conversations(chat):
    chat.field.fill("show me the opening hours")
    chat.page.reload()
    expect(chat.field).to_have_value("show me the opening hours")
    chat.field.press("Enter")
    chat.wait()
    chat.say("/help")
    chat.log.get_by_role("button", name="Showcase").last.click()
    chat.wait()
    chat.choose_from_menu("New conversation")
    chat.choose_from_menu("Export my data")
    exported = zipfile.ZipFile(io.BytesIO(chat.download("my-data.zip"))).read("conversations.json")
    assert "Showcase" in [turn["message"]["text"] for turn in json.loads(exported)]
    chat.choose_from_menu("show me the opening hours")
    expect(chat.said.first).to_have_text("show me the opening hours")
    expect(chat.field).to_be_empty()


def test_the_labels_follow_the_language_of_the_browser_and_then_of_the_conversation(visit, server):
    chat = visit(server.url, locale="ko-KR")
    expect(chat.page.get_by_text("안녕하세요! 무엇을 도와드릴까요?")).to_be_visible()
    chat.say("/help")
    expect(chat.replies.last).to_contain_text("도와드릴 수 있어요")
    chat.say("thank you very much")
    expect(chat.field).to_have_attribute("placeholder", "Type a message")
    chat.say("/help 부탁해요")
    chat.page.reload()
    expect(chat.button("보내기")).to_be_visible()
    expect(chat.page.locator("parlour-chat .parlour")).to_have_attribute("lang", "ko")
