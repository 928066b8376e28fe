"""The local chat, in Chromium."""

import asyncio
import contextlib
import os
import shutil
from datetime import date, timedelta

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from moodcast.bot.local.app import local_chat
from moodcast.bot.settings import Settings
from moodcast.bot.transport.polling import poll
from world.days import CRISIS

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
expect.set_options(timeout=30_000)


@contextlib.asynccontextmanager
async def served(home):
    async with local_chat(Settings(home=home, key="key", port=0, time_zone="Europe/London", device="cpu")) as chat:
        polling = asyncio.create_task(poll(chat.application.bot, chat.service))
        try:
            yield chat.address
        finally:
            polling.cancel()


@pytest.fixture
async def address(tmp_path):
    async with served(tmp_path) as address:
        yield address


@pytest.fixture
async def open_page():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed. Put it on PATH, or name it in CHROMIUM.")
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)

        async def open_page(address, locale="en-GB"):
            page = await browser.new_page(viewport={"width": 360, "height": 720}, locale=locale)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            await page.goto(address)
            return page

        yield open_page
        await browser.close()
    assert faults == []


async def say(page, text):
    await page.locator("textarea").fill(text)
    await page.locator("textarea").press("Enter")


async def press(page, label):
    await page.locator(".keys").get_by_role("button", name=label).first.click()


async def agree(page):
    await press(page, "I agree")
    await press(page, "London")
    await expect(page.locator(".theirs").last).to_contain_text("How are you doing today?")


async def test_a_newcomer_writes_edits_sees_a_chart_and_exports_at_phone_width(open_page, address):
    page = await open_page(address)
    await agree(page)
    await say(page, "<img src=x onerror=alert(1)> I feel so happy")
    await expect(page.locator(".theirs").last).to_contain_text("That sounds")
    await expect(page.locator(".mine").last).to_contain_text("<img src=x onerror=alert(1)>")

    await page.locator(".mine").last.hover()
    await page.get_by_role("button", name="Edit", exact=True).click()
    await say(page, "I feel so sad")
    await page.get_by_role("button", name="Commands").click()
    await page.get_by_role("button", name="/mood").click()
    await expect(page.locator(".chart")).to_contain_text("low")
    await expect(page.locator(".photo img")).to_have_js_property("naturalWidth", 1080)
    await expect(page.locator(".chart .meta")).to_be_in_viewport()
    assert await page.evaluate("document.querySelector('#scroller').scrollWidth") <= 360

    await say(page, "/export")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="moodcast-diary.csv").click()
    assert "I feel so sad" in (await (await download.value).path()).read_text("utf-8-sig")

    await say(page, "/plan")
    await press(page, "Write my plan")
    await expect(page.locator("#context")).to_contain_text("1/6")
    await say(page, "not sleeping")
    await expect(page.locator("#context")).to_contain_text("2/6")


async def test_a_file_is_imported_and_its_chart_is_paged_in_place(open_page, address):
    page = await open_page(address)
    await agree(page)
    rows = "".join(f"{date.today() - timedelta(back)},,,20:00,good,,,\n" for back in range(1, 70))
    daylio = "full_date,date,weekday,time,mood,activities,note_title,note\n" + rows
    await page.locator("#file").set_input_files(
        {"name": "daylio.csv", "mimeType": "text/csv", "buffer": daylio.encode()}
    )
    await press(page, "Yes, import")
    await expect(page.locator(".theirs").last).to_contain_text("Entries imported: 69")
    await say(page, "/chart")
    first = await page.locator(".photo img").get_attribute("src")
    await press(page, "Earlier")
    await expect(page.locator(".photo img")).not_to_have_attribute("src", first)
    await expect(page.locator(".chart")).to_contain_text("averaging 4.0")


async def test_the_sample_shows_a_forecast_at_once_and_is_kept_apart(open_page, address):
    page = await open_page(address, "zh-TW")
    await page.get_by_role("tab", name="範例").click()
    await expect(page.locator("#note")).to_contain_text("語言模型寫的範例")
    await expect(page.locator(".chart").nth(1)).to_contain_text("未來七天")
    await page.get_by_role("tab", name="我的日記").click()
    await press(page, "我同意")
    await say(page, "/mood")
    await expect(page.locator("#log")).to_contain_text("現在還沒有可看的")

    await say(page, "/settings")
    await press(page, "語言")
    await press(page, "English")
    await page.get_by_role("tab", name="Sample").click()
    await say(page, "/help")
    await expect(page.locator(".theirs").last).to_contain_text("Write to me as you would to a friend")


async def test_a_caregivers_view_can_be_previewed_and_is_never_taken_for_a_person(open_page, address):
    page = await open_page(address)
    await agree(page)
    await say(page, "/care")
    await press(page, "Invite someone")
    await page.get_by_role("link", name="https://t.me/").click()
    await expect(page.locator("#note")).to_contain_text("only through Telegram")
    await press(page, "I accept")
    await page.get_by_role("tab", name="My diary").click()
    await press(page, "Yes, that's them")
    await press(page, "Yes, tell them")
    await say(page, CRISIS)
    await expect(page.locator(".theirs").last).to_contain_text("I'll tell Preview (not a real person)")
    await press(page, "Reach a caregiver now")
    await page.get_by_role("tab", name="Caregiver").click()
    await expect(page.locator(".theirs").last).to_contain_text("Urgent")


async def test_after_a_restart_the_link_is_the_same_and_the_entries_show(open_page, tmp_path):
    async with served(tmp_path) as first:
        page = await open_page(first)
        await agree(page)
        await say(page, "a day to remember")
        await expect(page.locator(".theirs")).to_have_count(3)
    await expect(page.locator("#status")).to_contain_text("Not connected")
    await page.close()
    async with served(tmp_path) as second:
        page = await open_page(second)
        await expect(page.locator(".mine")).to_contain_text(["a day to remember"])
    assert first.split("/")[3] == second.split("/")[3]


async def test_only_the_owners_browser_gets_in(address):
    root = address.rsplit("/", 2)[0]
    async with aiohttp.ClientSession() as session:

        async def status(url, **headers):
            async with session.get(url, headers=headers) as response:
                return response.status

        assert await status(address) == 200
        assert await status(f"{root}/") == await status(f"{root}/guess/") == await status(f"{root}/guess/socket") == 403
        assert await status(address, Host="rebound.example") == 403
        assert await status(f"{address}socket", Origin="https://elsewhere.example") == 403
        assert await status(f"{address}..%2Fserver.py") == 404
