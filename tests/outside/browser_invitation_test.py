from urllib.parse import urlsplit

from selenium.webdriver.support.select import Select

from browser_support import ELSEWHERE, HOME, BrowserTest, at_host


class Invitation(BrowserTest):
    def test_it_names_the_host_and_the_clock_whatever_a_messenger_adds_to_it(self):
        host = self.open(self.listen("serve"))
        Select(host.find("#move-time")).select_by_value("60")
        for language in "ru", "en":
            Select(host.find("#language")).select_by_value(language)
        link = at_host(host.invite("Ann"), ELSEWHERE)
        guest = self.open(link)
        for tail in "/", ".", "),", "/.", "?fbclid=1":
            with self.subTest(tail):
                guest.driver.get(link + tail)
                guest.expect("#headline", "Ann invites you to a game.")
                self.assertEqual(guest.text("#terms"), "Each shot may take 60 seconds.")
        guest.join()
        host.stage("placing")

        host = self.open(at_host(link, HOME))
        host.expect("#headline", "This game already has two players.")
        host.click("#resume-0")
        host.expect("#enemy h2", "Bob")

    def test_a_wrong_link_says_so_at_once_and_leads_to_the_start(self):
        port = urlsplit(self.listen("serve")).port
        tab = self.open(f"http://{HOME}:{port}/some/folder/{'x' * 16}")
        tab.expect("#headline", "No game is waiting at this link.")
        self.assertEqual(tab.shows("#join"), [])
        tab.click("#to-start")
        tab.invite()
        self.assertEqual({urlsplit(url).path for url in tab.run("return dialled")},
                         {"/some/folder/play"})
