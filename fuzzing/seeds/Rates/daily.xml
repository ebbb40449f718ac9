<?xml version="1.0" encoding="UTF-8"?><Envelope><Cube><Cube time='2026-03-02'><Cube currency='USD' rate='1.08'/></Cube></Cube></Envelope>
