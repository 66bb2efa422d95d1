<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Commentary</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wasted</source>
        <translation>
            <numerusform>%n wasted</numerusform>
            <numerusform>%n wasted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(costs %n miss(es); usually %1)</source>
        <translation>
            <numerusform>(costs %n miss; usually %1)</numerusform>
            <numerusform>(costs %n misses; usually %1)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>The connection is lost. Trying again for %n more second(s)…</source>
        <translation>
            <numerusform>The connection is lost. Trying again for %n more second…</numerusform>
            <numerusform>The connection is lost. Trying again for %n more seconds…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has lost the connection. Waiting for %n more second(s)…</source>
        <translation>
            <numerusform>Your opponent has lost the connection. Waiting for %n more second…</numerusform>
            <numerusform>Your opponent has lost the connection. Waiting for %n more seconds…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) left.</source>
        <translation>
            <numerusform>You have %n second left.</numerusform>
            <numerusform>You have %n seconds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has %n second(s) left.</source>
        <translation>
            <numerusform>Your opponent has %n second left.</numerusform>
            <numerusform>Your opponent has %n seconds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>ship of %n cell</numerusform>
            <numerusform>ship of %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ListPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::gui::Menus</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
</TS>
