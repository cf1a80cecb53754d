import SignalsTesting
import TestSupport
import Testing

struct AsyncTests {
    @Test func valuesGivesEachValueAndThrowsTheFailure() async {
        var seen: [Int] = []
        await #expect(throws: Fault.self) {
            for try await value in Record(output: [1, 2], completion: .failure(Fault())).values {
                seen.append(value)
            }
        }
        for await value in (3...500).publisher.receive(on: DispatchQueue(label: "test")).values {
            seen.append(value)
        }
        #expect(seen == Array(1...500))
    }

    @Test func leavingTheLoopCancels() async {
        let isCancelled = Shared(false)
        let endless = (1...).publisher.handleEvents(receiveCancel: { isCancelled.update { $0 = true } })
        for await value in endless.values where value == 3 { break }
        #expect(isCancelled.value)
    }

    @Test func awaitingAValueWhileTheTaskIsCancelledResumesOnce() async {
        for _ in 0..<2000 {
            let subject = PassthroughSubject<Int, Never>()
            let waiting = Task { await subject.values.first { _ in true } }
            let sending = Task { subject.send(1) }
            waiting.cancel()
            await sending.value
            #expect([nil, 1].contains(await waiting.value))
        }
    }

    @Test func aTaskGivesItsResult() async throws {
        #expect(await Producer.task { () async in 7 }.values.first { _ in true } == 7)
        let failing = Producer<Int, Fault>.task { () throws(Fault) in throw Fault() }
        await #expect(throws: Fault.self) { for try await _ in failing.values {} }
    }

    @Test func cancellingEndsTheTaskOfASequence() async {
        let (stream, continuation) = AsyncStream<Int>.makeStream()
        let (endings, ender) = AsyncStream<Bool>.makeStream()
        continuation.onTermination = { ender.yield($0 == .cancelled) }
        (1...2).forEach { continuation.yield($0) }
        let subscriber = Shared<TestSubscriber<Int, Never>?>(nil)
        let (arrivals, arriver) = AsyncStream<Int>.makeStream()
        subscriber.update {
            $0 = stream.publisher.test {
                arriver.yield($0); return .none
            }
        }
        _ = await arrivals.first { $0 == 2 }
        subscriber.value?.cancel()
        #expect(await endings.first { _ in true } == true)
    }

    @Test func aSequenceIsReadOnlyAsFarAsItIsAskedFor() async {
        let reads = Shared(0)
        let stream = AsyncStream {
            reads.update {
                $0 += 1; return $0
            }
        }
        #expect(await stream.publisher.values.first { $0 == 3 } == 3)
        #expect(reads.value == 3)
    }
}
