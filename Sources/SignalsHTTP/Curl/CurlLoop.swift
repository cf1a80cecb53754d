import CCurl
import Synchronization

/// Runs every transfer on one queue, over one pool of connections. With no transfer, it sleeps for good.
final class CurlLoop: @unchecked Sendable {
    private struct Inbox {
        var added: [Transfer] = []
        var cancelled: [Transfer] = []
        var isRunning = false
    }

    static let shared = CurlLoop()

    private let curl: Curl
    private let multi: UnsafeMutableRawPointer?
    private let queue = DispatchQueue(label: "SignalsHTTP")
    private let inbox = Mutex(Inbox())
    /// Touched only on the queue.
    private var active: [UnsafeMutableRawPointer?: Transfer] = [:]

    private init?() {
        guard let library = open_curl("libcurl.so.4") else { return nil }
        curl = library.pointee
        // The first easy handle sets the library up.
        curl.easy_cleanup(curl.easy_init())
        multi = curl.multi_init()
        // The default is four for each transfer under way, too few for asking several servers in turn.
        curl_set_pool_size(curl, multi, 32)
    }

    func start(
        _ request: HTTPRequest, completion: @escaping @Sendable (Result<HTTPResponse, HTTPError>) -> Void
    ) -> AnyCancellable {
        let transfer = Transfer(request, curl: curl, completion: completion)
        let wasRunning = inbox.withLock {
            $0.added.append(transfer)
            return exchange(&$0.isRunning, with: true)
        }
        if wasRunning { _ = curl.multi_wakeup(multi) } else { queue.async { self.run() } }
        return AnyCancellable { [self] in
            guard !transfer.isOver.exchange(true, ordering: .relaxed) else { return }
            inbox.withLock { $0.cancelled.append(transfer) }
            _ = curl.multi_wakeup(multi)
        }
    }

    private func run() {
        while readInbox() {
            var running: Int32 = 0
            _ = curl.multi_perform(multi, &running)
            if !finishTransfers() { _ = curl.multi_poll(multi, nil, 0, 60_000, nil) }
        }
    }

    /// Returns false if there is nothing left to do.
    private func readInbox() -> Bool {
        let (added, cancelled) = inbox.withLock {
            (exchange(&$0.added, with: []), exchange(&$0.cancelled, with: []))
        }
        for transfer in added {
            if curl.multi_add_handle(multi, transfer.handle) == CURLM_OK {
                active[transfer.handle] = transfer
            } else {
                transfer.finish(with: CURLE_FAILED_INIT)
            }
        }
        for transfer in cancelled {
            remove(transfer.handle)
        }
        return !active.isEmpty
            || inbox.withLock {
                $0.isRunning = !$0.added.isEmpty
                return $0.isRunning
            }
    }

    /// Returns whether any had finished.
    private func finishTransfers() -> Bool {
        var (hasFinished, left): (Bool, Int32) = (false, 0)
        while let message = curl.multi_info_read(multi, &left)?.pointee {
            remove(message.easy_handle)?.finish(with: message.data.result)
            hasFinished = true
        }
        return hasFinished
    }

    @discardableResult
    private func remove(_ handle: UnsafeMutableRawPointer?) -> Transfer? {
        guard let transfer = active.removeValue(forKey: handle) else { return nil }
        _ = curl.multi_remove_handle(multi, handle)
        return transfer
    }
}
