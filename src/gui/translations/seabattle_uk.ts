<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA">
<context>
    <name>Wording</name>
    <message>
        <source>ABCDEFGHIJ</source>
        <extracomment>The ten letters that players of this language write above the columns.</extracomment>
        <translation>АБВГДЕЄЖЗИ</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Під’єднання…</translation>
    </message>
    <message>
        <source>Waiting for the other player to connect…</source>
        <translation>Чекаємо на іншого гравця…</translation>
    </message>
    <message>
        <source>Place your ships</source>
        <translation>Розставте кораблі</translation>
    </message>
    <message>
        <source>Your opponent is placing ships…</source>
        <translation>Суперник розставляє кораблі…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш хід</translation>
    </message>
    <message>
        <source>Your opponent’s turn</source>
        <translation>Хід суперника</translation>
    </message>
    <message>
        <source>Checking the fleets…</source>
        <translation>Перевіряємо флоти…</translation>
    </message>
    <message>
        <source>Arrows move, Space turns, Enter sets down. R places at random, Backspace undoes.</source>
        <translation>Стрілки рухають, пробіл повертає, Enter ставить. R — навмання, Backspace — скасувати.</translation>
    </message>
    <message>
        <source>To shoot, click a cell of the right field, or use the arrows and Enter.</source>
        <translation>Щоб вистрілити, клацніть клітинку правого поля або скористайтеся стрілками й Enter.</translation>
    </message>
    <message>
        <source>Press Enter to go into battle with this fleet.</source>
        <translation>Натисніть Enter, щоб піти в бій із цим флотом.</translation>
    </message>
    <message>
        <source>No room is left for this ship. Press Backspace to take one back.</source>
        <translation>Для цього корабля немає місця. Натисніть Backspace, щоб зняти попередній.</translation>
    </message>
    <message>
        <source>Move it clear: ships may not touch, not even at a corner.</source>
        <translation>Відсуньте його: кораблі не можуть торкатися навіть кутами.</translation>
    </message>
    <message>
        <source>Ship %1 of 10.</source>
        <translation>Корабель %1 з 10.</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Ваш постріл у %1 — мимо.</translation>
    </message>
    <message>
        <source>Your opponent missed at %1.</source>
        <translation>Постріл суперника в %1 — мимо.</translation>
    </message>
    <message>
        <source>A hit at %1! Shoot again.</source>
        <translation>%1 — влучання! Стріляйте ще.</translation>
    </message>
    <message>
        <source>Your ship is hit at %1.</source>
        <translation>Ваш корабель поранено в %1.</translation>
    </message>
    <message>
        <source>You sank a ship at %1! Shoot again.</source>
        <translation>%1 — корабель потоплено! Стріляйте ще.</translation>
    </message>
    <message>
        <source>Your ship at %1 is sunk.</source>
        <translation>Ваш корабель у %1 потоплено.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Гру закінчено</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Ви перемогли!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Ви програли</translation>
    </message>
    <message>
        <source>You sank the whole fleet.</source>
        <translation>Ви потопили весь флот.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Увесь ваш флот потоплено.</translation>
    </message>
    <message>
        <source>The audit found every answer true.</source>
        <translation>Перевірка підтвердила всі відповіді.</translation>
    </message>
    <message>
        <source>Your opponent stopped the game.</source>
        <translation>Суперник зупинив гру.</translation>
    </message>
    <message>
        <source>You stopped the game.</source>
        <translation>Ви зупинили гру.</translation>
    </message>
    <message>
        <source>The connection to your opponent was lost.</source>
        <translation>Зв’язок із суперником втрачено.</translation>
    </message>
    <message>
        <source>Your opponent failed the audit: a false answer, or a wrong or withheld fleet.</source>
        <translation>Суперник не пройшов перевірку: неправдива відповідь, хибний або прихований флот.</translation>
    </message>
    <message>
        <source>Your fleet was not revealed in time.</source>
        <translation>Ваш флот не було вчасно розкрито.</translation>
    </message>
    <message>
        <source>Your opponent ran out of time.</source>
        <translation>У суперника вичерпався час.</translation>
    </message>
    <message>
        <source>The connection was too slow.</source>
        <translation>З’єднання було надто повільним.</translation>
    </message>
    <message>
        <source>The bot that you played against broke the rules or crashed.</source>
        <translation>Бот-суперник порушив правила або аварійно завершився.</translation>
    </message>
    <message>
        <source>The game at %1 needs its whole link. Ask the other player for it.</source>
        <translation>Для гри за адресою %1 потрібне повне посилання. Попросіть його в іншого гравця.</translation>
    </message>
    <message>
        <source>The server at %1 runs another version of Sea Battle.</source>
        <translation>На сервері %1 інша версія «Морського бою».</translation>
    </message>
    <message>
        <source>%1 was not found. Check the address.</source>
        <translation>%1 не знайдено. Перевірте адресу.</translation>
    </message>
    <message>
        <source>No game is waiting at %1. Check the address, and that the server has been created.</source>
        <translation>За адресою %1 гри немає. Перевірте адресу й те, чи створено сервер.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, the network and the firewall.</source>
        <translation>%1 не відповідає. Перевірте адресу, мережу та брандмауер.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Sea Battle server.</source>
        <translation>За адресою %1 відповідає не сервер «Морського бою».</translation>
    </message>
    <message>
        <source>The server at %1 closed the connection.</source>
        <translation>Сервер %1 закрив з’єднання.</translation>
    </message>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Порт %1 зайнято іншою програмою.</translation>
    </message>
    <message>
        <source>Cannot create a server at %1: %2.</source>
        <translation>Не вдається створити сервер за адресою %1: %2.</translation>
    </message>
    <message>
        <source>Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four of 1. Ships are straight and never touch, not even at a corner.

The player who created the server shoots first. A miss passes the turn; after a hit you shoot again. The first to sink the whole enemy fleet wins.

Placing: the arrows or the mouse move the yellow ship, Space or the right button turns it, Enter or a click sets it down. R places all at random, and Backspace undoes.

Shooting: click a cell of the right field, or use the arrows and Enter.</source>
        <translation>Кожен гравець ховає десять кораблів: один на 4 клітинки, два на 3, три на 2 і чотири на 1. Кораблі прямі й не торкаються навіть кутами.

Першим стріляє той, хто створив сервер. Промах передає хід; після влучання ви стріляєте ще раз. Перемагає той, хто першим потопить увесь флот суперника.

Розстановка: стрілки або миша рухають жовтий корабель, пробіл або права кнопка повертає його, Enter або клацання ставить. R розставляє все навмання, Backspace скасовує.

Стрільба: клацніть клітинку правого поля або скористайтеся стрілками й Enter.</translation>
    </message>
    <message>
        <source>%1%2</source>
        <extracomment>A column&apos;s letter and a row&apos;s number.</extracomment>
        <translation>%1-%2</translation>
    </message>
    <message>
        <source>The game at %1 is full, or already over.</source>
        <translation>У грі за адресою %1 немає місця, або її вже закінчено.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ConnectDialog</name>
    <message>
        <source>Connect to server</source>
        <translation>Під’єднатися до сервера</translation>
    </message>
    <message>
        <source>The address or link that the other player’s window shows:</source>
        <translation>Адреса або посилання з вікна іншого гравця:</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Під’єднатися</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>That is not an address. One looks like %1.</source>
        <translation>Це не адреса. Адреса має вигляд %1.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>Enemy fleet</source>
        <translation>Флот суперника</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морський бій</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Створити сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Під’єднатися до сервера</translation>
    </message>
    <message>
        <source>Stop game</source>
        <translation>Зупинити гру</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Правила та клавіші</translation>
    </message>
    <message>
        <source>This game uses a free one instead.</source>
        <translation>Для цієї гри взято вільний.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::StartPage</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морський бій</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Створити сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Під’єднатися до сервера</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ваше ім’я:</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::WaitingPage</name>
    <message>
        <source>Invitation link</source>
        <translation>Посилання-запрошення</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>The other player chooses “Connect to server” and enters this address, or the link below it.</source>
        <translation>Інший гравець вибирає «Під’єднатися до сервера» і вводить цю адресу або посилання під нею.</translation>
    </message>
    <message>
        <source>From another network, try: %1</source>
        <translation>З іншої мережі спробуйте: %1</translation>
    </message>
</context>
</TS>
