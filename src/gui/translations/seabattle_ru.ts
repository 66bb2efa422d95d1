<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Wording</name>
    <message>
        <source>ABCDEFGHIJ</source>
        <extracomment>The ten letters that players of this language write above the columns.</extracomment>
        <translation>АБВГДЕЖЗИК</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Waiting for the other player to connect…</source>
        <translation>Ждём другого игрока…</translation>
    </message>
    <message>
        <source>Place your ships</source>
        <translation>Расставьте корабли</translation>
    </message>
    <message>
        <source>Your opponent is placing ships…</source>
        <translation>Соперник расставляет корабли…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Your opponent’s turn</source>
        <translation>Ход соперника</translation>
    </message>
    <message>
        <source>Checking the fleets…</source>
        <translation>Проверяем флоты…</translation>
    </message>
    <message>
        <source>Arrows move, Space turns, Enter sets down. R places at random, Backspace undoes.</source>
        <translation>Стрелки двигают, пробел поворачивает, Enter ставит. R — случайно, Backspace — отменить.</translation>
    </message>
    <message>
        <source>To shoot, click a cell of the right field, or use the arrows and Enter.</source>
        <translation>Чтобы выстрелить, щёлкните клетку правого поля или используйте стрелки и Enter.</translation>
    </message>
    <message>
        <source>Press Enter to go into battle with this fleet.</source>
        <translation>Нажмите Enter, чтобы пойти в бой с этим флотом.</translation>
    </message>
    <message>
        <source>No room is left for this ship. Press Backspace to take one back.</source>
        <translation>Для этого корабля нет места. Нажмите Backspace, чтобы снять предыдущий.</translation>
    </message>
    <message>
        <source>Move it clear: ships may not touch, not even at a corner.</source>
        <translation>Отодвиньте его: корабли не могут касаться даже углами.</translation>
    </message>
    <message>
        <source>Ship %1 of 10.</source>
        <translation>Корабль %1 из 10.</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Ваш выстрел в %1 — мимо.</translation>
    </message>
    <message>
        <source>Your opponent missed at %1.</source>
        <translation>Выстрел соперника в %1 — мимо.</translation>
    </message>
    <message>
        <source>A hit at %1! Shoot again.</source>
        <translation>%1 — попадание! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Your ship is hit at %1.</source>
        <translation>Ваш корабль ранен в %1.</translation>
    </message>
    <message>
        <source>You sank a ship at %1! Shoot again.</source>
        <translation>%1 — корабль потоплен! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Your ship at %1 is sunk.</source>
        <translation>Ваш корабль в %1 потоплен.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>You sank the whole fleet.</source>
        <translation>Вы потопили весь флот.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Весь ваш флот потоплен.</translation>
    </message>
    <message>
        <source>The audit found every answer true.</source>
        <translation>Проверка подтвердила все ответы.</translation>
    </message>
    <message>
        <source>Your opponent stopped the game.</source>
        <translation>Соперник остановил игру.</translation>
    </message>
    <message>
        <source>You stopped the game.</source>
        <translation>Вы остановили игру.</translation>
    </message>
    <message>
        <source>The connection to your opponent was lost.</source>
        <translation>Связь с соперником потеряна.</translation>
    </message>
    <message>
        <source>Your opponent failed the audit: a false answer, or a wrong or withheld fleet.</source>
        <translation>Соперник не прошёл проверку: ложный ответ, неверный или скрытый флот.</translation>
    </message>
    <message>
        <source>Your fleet was not revealed in time.</source>
        <translation>Ваш флот не был вовремя раскрыт.</translation>
    </message>
    <message>
        <source>Your opponent ran out of time.</source>
        <translation>У соперника истекло время.</translation>
    </message>
    <message>
        <source>The connection was too slow.</source>
        <translation>Соединение было слишком медленным.</translation>
    </message>
    <message>
        <source>The bot that you played against broke the rules or crashed.</source>
        <translation>Бот-соперник нарушил правила или аварийно завершился.</translation>
    </message>
    <message>
        <source>The game at %1 needs its whole link. Ask the other player for it.</source>
        <translation>Для игры по адресу %1 нужна полная ссылка. Попросите её у другого игрока.</translation>
    </message>
    <message>
        <source>The server at %1 runs another version of Sea Battle.</source>
        <translation>На сервере %1 другая версия «Морского боя».</translation>
    </message>
    <message>
        <source>%1 was not found. Check the address.</source>
        <translation>%1 не найден. Проверьте адрес.</translation>
    </message>
    <message>
        <source>No game is waiting at %1. Check the address, and that the server has been created.</source>
        <translation>По адресу %1 игры нет. Проверьте адрес и то, создан ли сервер.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, the network and the firewall.</source>
        <translation>%1 не отвечает. Проверьте адрес, сеть и брандмауэр.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Sea Battle server.</source>
        <translation>По адресу %1 отвечает не сервер «Морского боя».</translation>
    </message>
    <message>
        <source>The server at %1 closed the connection.</source>
        <translation>Сервер %1 закрыл соединение.</translation>
    </message>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Порт %1 занят другой программой.</translation>
    </message>
    <message>
        <source>Cannot create a server at %1: %2.</source>
        <translation>Не удаётся создать сервер по адресу %1: %2.</translation>
    </message>
    <message>
        <source>Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four of 1. Ships are straight and never touch, not even at a corner.

The player who created the server shoots first. A miss passes the turn; after a hit you shoot again. The first to sink the whole enemy fleet wins.

Placing: the arrows or the mouse move the yellow ship, Space or the right button turns it, Enter or a click sets it down. R places all at random, and Backspace undoes.

Shooting: click a cell of the right field, or use the arrows and Enter.</source>
        <translation>Каждый игрок прячет десять кораблей: один на 4 клетки, два на 3, три на 2 и четыре на 1. Корабли прямые и не касаются даже углами.

Первым стреляет тот, кто создал сервер. Промах передаёт ход; после попадания вы стреляете ещё раз. Побеждает тот, кто первым потопит весь флот соперника.

Расстановка: стрелки или мышь двигают жёлтый корабль, пробел или правая кнопка поворачивает его, Enter или щелчок ставит. R расставляет всё случайно, Backspace отменяет.

Стрельба: щёлкните клетку правого поля или используйте стрелки и Enter.</translation>
    </message>
    <message>
        <source>%1%2</source>
        <extracomment>A column&apos;s letter and a row&apos;s number.</extracomment>
        <translation>%1-%2</translation>
    </message>
    <message>
        <source>The game at %1 is full, or already over.</source>
        <translation>В игре по адресу %1 нет места, или она уже окончена.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ConnectDialog</name>
    <message>
        <source>Connect to server</source>
        <translation>Подключиться к серверу</translation>
    </message>
    <message>
        <source>The address or link that the other player’s window shows:</source>
        <translation>Адрес или ссылка из окна другого игрока:</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>That is not an address. One looks like %1.</source>
        <translation>Это не адрес. Адрес выглядит так: %1.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>Enemy fleet</source>
        <translation>Флот соперника</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Создать сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Подключиться к серверу</translation>
    </message>
    <message>
        <source>Stop game</source>
        <translation>Остановить игру</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Правила и клавиши</translation>
    </message>
    <message>
        <source>This game uses a free one instead.</source>
        <translation>Для этой игры взят свободный.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::StartPage</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Создать сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Подключиться к серверу</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ваше имя:</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::WaitingPage</name>
    <message>
        <source>Invitation link</source>
        <translation>Ссылка-приглашение</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The other player chooses “Connect to server” and enters this address, or the link below it.</source>
        <translation>Другой игрок выбирает «Подключиться к серверу» и вводит этот адрес или ссылку под ним.</translation>
    </message>
    <message>
        <source>From another network, try: %1</source>
        <translation>Из другой сети попробуйте: %1</translation>
    </message>
</context>
</TS>
